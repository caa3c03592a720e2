import { readFileSync } from 'node:fs';
import { Chess, isImpossibleCheck, isStandardMaterial } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';

/** What chessops alone does with the file that is named: the program that `fen check` is timed against. */

function isSound(fen: string): boolean {
  const position = parseFen(fen).chain((setup) => Chess.fromSetup(setup));
  return position.isOk && isStandardMaterial(position.value) && !isImpossibleCheck(position.value);
}

function replayAll(text: string): boolean {
  return parsePgn(text).every((game) => {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      const move = parseSan(position, san);
      if (!move) return false;
      position.play(move);
    }
    return true;
  });
}

const path = process.argv[2];
const text = readFileSync(path, 'utf8');
process.exitCode = Number(!(path.endsWith('.pgn') ? replayAll(text) : text.trimEnd().split('\n').every(isSound)));
