import type { Input } from './inputs';
import { race } from './race';
import type { Timing } from './server';

/** Times the commands, the library and the plug-in on one file, each as a process of its own. */

const LIBRARY = `const [file, language] = process.argv.slice(1);
  require('./dist/library.js').check(require('node:fs').readFileSync(file, 'utf8'), { language });`;
const PLUG_IN = `const markdown = require('markdown-it')().use(require('./dist/markdown-it.js'));
  markdown.render(require('node:fs').readFileSync(process.argv[1], 'utf8'));`;

export function timePrograms({ language, exports }: Input, file: string): Map<string, Timing> {
  const fen = (...args: string[]): string[] => ['dist/cli.js', ...args, file];
  const exporting = (to: string): string[] =>
    fen(
      'export',
      '--to',
      to,
      '--out',
      `${file}.out.${to === 'markdown' ? 'md' : 'html'}`,
      '--force',
      ...(to === 'worksheet' ? ['--range', '1-100'] : []),
    );
  const programs = {
    'fen check': fen('check'),
    'fen fix': fen('fix', '--dry-run'),
    'fen find': fen('find', '1. e4'),
    ...Object.fromEntries(exports.map((to) => [`fen export --to ${to}`, exporting(to)])),
    library: ['--eval', LIBRARY, file, language],
    ...(language === 'markdown' && { 'plug-in': ['--eval', PLUG_IN, file] }),
  };
  return new Map(Object.entries(programs).map(([name, args]) => [name, { milliseconds: race([args], 1)[0] }]));
}
