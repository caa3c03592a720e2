import { isGrave } from '../../core/rules';
import { applyEdits } from '../../core/text';
import { problemsIn } from './marked';
import { pick, type Random } from './random-games';

type Damage = (fen: string, random: Random) => string;

const all =
  (plain: string | RegExp, ...forms: string[]): Damage =>
  (fen, random) =>
    fen.replaceAll(plain, pick(random, forms));
const around =
  (...forms: string[]): Damage =>
  (fen, random) =>
    pick(random, forms).replace('FEN', fen);

/** What programs do to a FEN, in the order in which they would. Of each list, one kind at most befalls a paste. */
const STAGES: Record<string, Damage>[] = [
  { 'first letter in capitals': (fen) => fen[0].toUpperCase() + fen.slice(1) },
  { 'second capital lowered': all(/(?<= K)Q(?=[kq])/g, 'q') },
  {
    'typeset dashes': all('-', '–', '—', '‑', '−'),
    'first dash typeset': (fen) => fen.replace(' - ', ' – '),
    'one dash for two': all('- -', '—', '–', '--'),
    'dash without spaces': all(/ -(?: -)? /g, '—', '–'),
    'dashes as entities': all('-', '&ndash;', '&#8211;', '&#45;'),
    'dashes in the wrong encoding': all('-', 'â€“', '=E2=80=93'),
  },
  {
    'no-break spaces': all(' ', '\u00a0', '\u202f', '\u00a0 '),
    'spaces as entities': all(' ', '&nbsp;', '&#160;'),
    'encoded spaces': all(' ', '%20', '=20', 'Â\u00a0'),
  },
  {
    'invisible breaks': all('/', '/\u200b', '/\u00ad', '/<wbr>'),
    'escaped slashes': all('/', '&#x2F;', '\\/', '%2F'),
    fractions: (fen) => fen.replace('1/2', '½').replace('1/4', '¼').replace('3/4', '¾'),
    'line wrap joined by a space': (fen, random) => {
      const at = pick(random, [...fen.matchAll(/\//g)]).index + 1;
      return `${fen.slice(0, at)} ${fen.slice(at)}`;
    },
  },
  { 'end of a sentence': around('FEN.', 'FEN,', 'FEN!', 'FEN?', 'FEN:', 'FEN…', 'FEN).') },
  {
    quotes: around('“FEN”', '‘FEN’', '"FEN"', '“FEN”.', '(FEN)', '&quot;FEN&quot;'),
    markup: around('FEN<br>', 'FEN<br />', '<p>FEN</p>', '<code>FEN</code>', '**FEN**', '`FEN`'),
    'quoted mail': around('> FEN', '>> FEN', 'FEN=20'),
  },
];

/** The FEN after one to three kinds of damage. It may come out unchanged. */
export function pasted(fen: string, random: Random): string {
  const chosen = Array.from({ length: pick(random, [1, 2, 3]) }, () => pick(random, STAGES));
  return STAGES.filter((stage) => chosen.includes(stage)).reduce(
    (text, stage) => pick(random, Object.values(stage))(text, random),
    fen,
  );
}

export interface Paste {
  fen: string;
  text: string;
  /** The place of the fix that gives the original back, from 0; -1 if none does. */
  place: number;
}

/** `count` pastes that get an error or a warning. */
export function flaggedPastes(fens: readonly string[], count: number, random: Random): Paste[] {
  const pastes: Paste[] = [];
  while (pastes.length < count) {
    const fen = pick(random, fens);
    const text = pasted(fen, random);
    const first = problemsIn('fen', text).find(({ level }) => isGrave(level));
    if (first)
      pastes.push({ fen, text, place: first.fixes().findIndex(({ edits }) => applyEdits(text, edits) === fen) });
  }
  return pastes;
}
