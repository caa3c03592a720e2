import { createRequire } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { list, quote } from '../core/text';
import { version } from '../package.json';
import { UserError, codeOf, reasonOf } from '../workspace/errors';
import { check } from './check';
import { find } from './find';
import { fix } from './fix';
import { HELP } from './help';
import { complain, print, printAside } from './output';
import { explain, solve, svg } from './position-commands';
import { serveTasks } from './threads/pool';

/** The server is in another bundle, so that a check does not load it. It reads its transport from the arguments. */
function lsp(): undefined {
  process.argv.push('--stdio');
  createRequire(__filename)('./server.js');
}

/** The export is a separate bundle too, because of its parsers of HTML, YAML and TOML. */
const exporter = (): typeof import('./export') => createRequire(__filename)('./export.js');

const COMMANDS: Record<string, (args: string[]) => number | undefined | Promise<number>> = {
  check,
  fix,
  find,
  explain,
  svg,
  solve,
  export: (args) => exporter().exportFile(args),
  lsp,
};

async function run(args: string[]): Promise<number | undefined> {
  const [command, ...rest] = args;
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (command === undefined) {
    printAside(HELP);
    return 2;
  }
  if (command === 'help' || flags.includes('--help') || flags.includes('-h')) print(HELP);
  else if (flags.includes('--version')) print(`${version}\n`);
  else if (Object.hasOwn(COMMANDS, command)) return COMMANDS[command](rest);
  else throw new UserError(`${quote(command)} is no command; the commands are ${list(Object.keys(COMMANDS))}`);
  return 0;
}

function fail(error: unknown): void {
  const isUsage = codeOf(error).startsWith('ERR_PARSE_ARGS');
  complain(isUsage ? `${reasonOf(error).split(/\.\s/)[0]}; see fen --help` : reasonOf(error));
  process.exitCode = 2;
}

// Worker threads run this same file.
if (isMainThread) run(process.argv.slice(2)).then((code) => (process.exitCode = code), fail);
else serveTasks();
