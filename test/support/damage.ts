import { pick, type Random } from './random-games';

const SCRAPS = [
  ...'pPkKqQrn18490wWb-/ _|;#~[]+%"\\–\u00a0♔К😀\t',
  ...['', '', '', '', '\n', '\r\n', '\r', '\n\n', 'e3', 'KQkq', '{', '}', '(', ')', '> ', '- ', '  '],
  ...['\n```\n', '\n```fen\n', '\n```pgn\n', '\n<!--', '-->', '\n[Event "x"]\n', ' 1-0\n', '\n## Next\n', '![](a.png)'],
  ...['\n# fen-variant: antichess\n', '\n<!-- fen-variant: horde -->\n', '\n% fen-variant: atomic\n'],
  ...['\n# fen-ignore-next-line\n', '\n<!-- fen-ignore-next-line -->\n', '\n; fen-ignore-file side\n'],
];

/** A random slip of the kind that typing and pasting make. */
export function randomEdit(random: Random, length: number) {
  const start = Math.floor(random() * (length + 1));
  return { start, end: Math.min(start + pick(random, [0, 0, 0, 1, 1, 1, 2, 30]), length), text: pick(random, SCRAPS) };
}
