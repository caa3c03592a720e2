import { createRequire } from 'node:module';
import { list, quote } from '../core/text';
import { version } from '../package.json';
import { UserError, codeOf, reasonOf } from '../workspace/errors';
import { HELP } from './help';
import { complain, print, printAside } from './output';

/** Starts the language server. Its protocol library looks in `process.argv` for the transport, such as `--stdio`. */
function lsp(): undefined {
  process.argv.push('--stdio');
  createRequire(import.meta.url)('../server.js');
}

/** Each command is loaded only when it is run, since reading them all takes longer than checking a small file. */
const COMMANDS: Record<string, (args: string[]) => undefined | Promise<number>> = {
  check: async (args) => (await import('./check')).check(args),
  fix: async (args) => (await import('./fix')).fix(args),
  find: async (args) => (await import('./find')).find(args),
  explain: async (args) => (await import('./position-commands')).explain(args),
  svg: async (args) => (await import('./position-commands')).svg(args),
  solve: async (args) => (await import('./position-commands')).solve(args),
  export: async (args) => (await import('./export')).exportFile(args),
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
