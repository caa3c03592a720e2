import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Chess as ChessJs } from 'chess.js';
import { Chess, isImpossibleCheck, isStandardMaterial } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { checkRecord, isGrave } from '../core/rules';
import { recordOf } from '../test/support/unreachable';

// Counts the positions of FEN or EPD files that this checker, chess.js and chessops each object to.
// Usage: npx tsx scripts/measure-unreachable.ts FILE...

const WARNED = 'an error or a warning';

/** The six fields of each line. Without its operations, a perft line is judged like any other. */
function positionsIn(path: string): string[] {
  const lines = readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.includes('/'));
  return lines.map((line) => {
    const fields = line.trim().split(/[\s;]+/);
    const counters = /^\d+ \d+$/.test(fields.slice(4, 6).join(' ')) ? fields.slice(4, 6) : ['0', '1'];
    return [...fields.slice(0, 4), ...counters].join(' ');
  });
}

function ourObjection(fen: string, mayBeChess960: boolean): string | undefined {
  const rules = checkRecord(recordOf(fen, { mayBeChess960 })).map(({ rule }) => rule);
  return rules.some(({ level }) => isGrave(level))
    ? WARNED
    : rules.find(({ code }) => code.startsWith('unreachable/'))?.code;
}

function chessJsObjects(fen: string): boolean {
  try {
    new ChessJs(fen);
    return false;
  } catch {
    return true;
  }
}

function chessopsObjects(fen: string): boolean {
  const position = parseFen(fen).chain((setup) => Chess.fromSetup(setup));
  return position.isErr || isImpossibleCheck(position.value) || !isStandardMaterial(position.value);
}

function report(path: string): void {
  const fens = positionsIn(path);
  const mayBeChess960 = fens.some((fen) => recordOf(fen).chess960);
  const ours = fens.flatMap((fen) => ourObjection(fen, mayBeChess960) ?? []);
  const row = (name: string, count: number): void => {
    const share = ((100 * count) / Math.max(fens.length, 1)).toFixed(1);
    console.log(`  ${name.padEnd(34)}${String(count).padStart(7)}${share.padStart(7)}%`);
  };
  console.log(`${basename(path)}: ${fens.length} positions`);
  row('chess.js', fens.filter(chessJsObjects).length);
  row('chessops', fens.filter(chessopsObjects).length);
  row('this checker', ours.length);
  for (const code of [...new Set(ours)].sort()) row(`  ${code}`, ours.filter((other) => other === code).length);
}

const paths = process.argv.slice(2);
if (paths.length === 0) {
  console.error('Usage: measure-unreachable.ts FILE...');
  process.exit(2);
}
paths.forEach(report);
