import { list, quote } from '../core/text';
import { version } from '../package.json';
import { UserError, codeOf, reasonOf } from '../server/files/errors';
import { check } from './check';
import { NODE_HOST } from './disk/node-host';
import { exportFile } from './export';
import { fix } from './fix';
import { HELP } from './help';
import { complain, print, printAside } from './output';
import { explain, svg } from './position-commands';

/** Loaded only now, so that a check does not wait for the protocol library. */
async function lsp(): Promise<undefined> {
  const [{ createConnection }, { serve }] = await Promise.all([
    import('vscode-languageserver/node'),
    import('../server/serve'),
  ]);
  const reportFailure = serve(createConnection(process.stdin, process.stdout), NODE_HOST);
  process.on('unhandledRejection', reportFailure);
}

const COMMANDS: Record<string, (args: string[]) => number | Promise<number | undefined>> = {
  check,
  fix,
  explain,
  svg,
  export: exportFile,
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

run(process.argv.slice(2)).then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    const isUsage = codeOf(error).startsWith('ERR_PARSE_ARGS');
    complain(isUsage ? `${reasonOf(error).split(/\.\s/)[0]}; see fen --help` : reasonOf(error));
    process.exitCode = 2;
  },
);
