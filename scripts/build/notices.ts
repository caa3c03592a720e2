import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PREAMBLE = `FEN Language Support is free software under the GNU General Public License, version 3 or later; see LICENSE.
Its bundles hold the following works of others.`;

const PIECE_ART = `The "cburnett" chess pieces

Drawn by Colin M. L. Burnett. They are taken from @lichess-org/chessground, under its licence.`;

const packageFolderOf = (input: string): string | undefined => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0];

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const isOurLicence = (text: string): boolean => /^GNU GENERAL PUBLIC LICENSE\s+Version 3/.test(text);
  const terms = texts.map((text) => (isOurLicence(text) ? 'The text of this licence is in LICENSE.' : text));
  return [`${name} ${version} (${license})`, ...terms].join('\n\n');
}

/** The licence of every package that has a file among the bundles' `inputs`. */
export function writeNotices(file: string, inputs: readonly string[]): void {
  const folders = new Set(inputs.flatMap((input) => packageFolderOf(input) ?? []));
  const notices = new Set([...folders].sort().map(noticeOf));
  writeFileSync(file, `${[PREAMBLE, PIECE_ART, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}
