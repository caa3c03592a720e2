import { createRequire } from 'node:module';
import { list, quote } from '../core/text';
import { version } from '../package.json';
import { UserError, codeOf, reasonOf } from '../workspace/errors';
import { HELP } from './help';
import { complain, print, printAside } from './output';

/** Reading a bundle takes longer than checking a small file, so each command loads only the one that it is in. */
const load = createRequire(__filename);
const scanning = (): typeof import('./scanning-commands') => load('./scanning.js');
const others = (): typeof import('./other-commands') => load('./commands.js');
const exporter = (): typeof import('./export') => load('./export.js');

/** The server reads its transport from the arguments. */
function lsp(): undefined {
  process.argv.push('--stdio');
  load('./server.js');
}

const COMMANDS: Record<string, (args: string[]) => number | undefined | Promise<number>> = {
  check: (args) => scanning().check(args),
  fix: (args) => others().fix(args),
  find: (args) => scanning().find(args),
  explain: (args) => others().explain(args),
  svg: (args) => others().svg(args),
  solve: (args) => others().solve(args),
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

run(process.argv.slice(2)).then((code) => (process.exitCode = code), fail);
