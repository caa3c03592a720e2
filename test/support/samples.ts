import { Chess } from 'chessops/chess';
import { randomMovetext, repertoire, setUp } from './pgn';
import { WHOLE, fence, playedFens } from './positions';
import type { Random } from './random-games';

/** Sound documents that use every container. */
export function samples(random: Random, size: number): Record<string, string> {
  const fens = playedFens(random, 8 * size).filter((_, index) => index % 8 === 7);
  const game = () => `${randomMovetext(Chess.default(), random, 12)}*`;
  const inMarkdown = [
    (fen: string) => `Prose with \`${fen}\` in it.\n`,
    (fen: string) => fence('fen', `${fen}\n\norientation: black`),
    (fen: string) => `> - ${fen.replace(' ', '\n>   ')}\n`,
    (fen: string) => `<https://lichess.org/analysis/${fen.replaceAll(' ', '_')}>\n`,
    (fen: string) => `| a | b |\n|---|---|\n| ${fen} | c |\n`,
    () => `## A game\n\n${fence('fen', WHOLE)}\n${fence('pgn', '1. e4 e5')}\nThen:\n\n${fence('pgn', '2. Nf3 Nc6')}`,
    () => `![A board](board.png)\n\n${fence('pgn', '3. Bb5 a6')}`,
    () => '**1. d4 d5 2. c4**\n\nOr 2. Nf3 Nf6 (2... c5).\n\n**2... e6**\n',
    () => `- item\n\n  ${fence('pgn', game()).replaceAll('\n', '\n  ')}\n`,
  ];
  return {
    fen: `# Positions\n${fens.join('\n')}\n`,
    pgn: fens
      .map((fen, index) => `[Event "${index}"]\n${index % 2 ? setUp(fen, `{ ${fen} } *`) : setUp(WHOLE, game())}`)
      .join('\n'),
    csv: `Puzzles\nid;FEN;Moves;note\n0;${WHOLE};e2e4 e7e5;\n${fens.map((fen, index) => `${index};"${fen}";;"a\n""b"""\n`).join('')}`,
    md: fens.map((fen, index) => inMarkdown[index % inMarkdown.length](fen)).join('\n'),
  };
}

/** Sound documents that are each one block of about `length` characters. */
export function largeSamples(random: Random, length: number): Record<string, { extension: string; text: string }> {
  const fens = playedFens(random, length / 60);
  const rows = (make: (fen: string, index: number) => string) => fens.map(make).join('\n');
  const game = repertoire(random, length);
  return {
    game: { extension: 'pgn', text: game },
    'pgn fence': { extension: 'md', text: fence('pgn', game.trimEnd()) },
    'fen fence': { extension: 'md', text: fence('fen', fens.join('\n')) },
    table: { extension: 'md', text: `| No. | FEN |\n|---|---|\n${rows((fen, index) => `| ${index} | ${fen} |`)}\n` },
    list: { extension: 'md', text: `${rows((fen) => `- \`${fen}\``)}\n` },
  };
}
