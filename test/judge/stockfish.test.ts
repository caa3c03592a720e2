import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { createInterface } from 'node:readline';
import { makeSan } from 'chessops/san';
import { makeUci } from 'chessops/util';
import { solve } from '../../core/mate';
import { playedFens } from '../support/positions';
import { positionOf, puzzles } from '../support/puzzles';
import { legalMoves, seeded } from '../support/random-games';

const MOST_MOVES = 3;
/** Stockfish prunes, and may need many nodes for a quiet mate. It stops as soon as it has one. */
const NODES_TO_CONFIRM = 5_000_000;
const NODES_TO_DOUBT = 30_000;

/** Each with the keys that make it worth having. */
const SPECIAL: [name: string, fen: string, keys: string][] = [
  ['en passant as the key', '5K2/8/2qk4/2nPp3/3r4/6B1/B7/3R4 w - e6 0 1', 'dxe6#'],
  ['the same without the right', '5K2/8/2qk4/2nPp3/3r4/6B1/B7/3R4 w - - 0 1', ''],
  ['en passant as the defence', '8/8/6pp/6pk/5p2/7K/6P1/8 w - - 0 1', ''],
  ['the same without that pawn', '8/8/6pp/6pk/8/7K/6P1/8 w - - 0 1', 'g4#'],
  ['castling that mates', '4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1', 'O-O# Rf1#'],
  ['castling as the defence', 'r3k3/p1p5/Q3K3/8/8/8/8/8 w q - 0 1', ''],
  ['the same without the right', 'r3k3/p1p5/Q3K3/8/8/8/8/8 w - - 0 1', 'Qa1'],
  ['promotion to a knight', '6nb/5Ppk/7p/8/8/8/8/K5R1 w - - 0 1', 'f8=N#'],
  ['promotion to a rook, since a queen stalemates', '8/k1P5/2K5/8/8/8/8/8 w - - 0 1', 'c8=R'],
  ['stalemate at every turn', 'k7/2Q5/8/8/8/8/8/7K w - - 0 1', ''],
];

describe('the mate search against Stockfish', () => {
  // Debian installs the program in /usr/games.
  const start = () =>
    spawn('stockfish', { env: { ...process.env, PATH: [process.env.PATH, '/usr/games'].join(delimiter) } });
  let engine: ReturnType<typeof start>;
  let lines: AsyncIterator<string>;
  before(async () => {
    engine = start();
    await once(engine, 'spawn');
    lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
    // It then writes castling as chessops does, from the king to its rook.
    engine.stdin.write('setoption name UCI_Chess960 value true\nsetoption name Use NNUE value false\n');
  });
  after(() => engine.kill());

  /** The length of the shortest mate that Stockfish finds after one of the moves, or Infinity. */
  async function mateAfter(fen: string, moves: readonly string[], most: number, nodes: number) {
    if (moves.length === 0) return Infinity;
    engine.stdin.write(`position fen ${fen}\ngo mate ${most} nodes ${nodes} searchmoves ${moves.join(' ')}\n`);
    let shortest = Infinity;
    for (let line = ''; !line.startsWith('bestmove'); line = (await lines.next()).value)
      shortest = Math.min(shortest, Number(/score mate (\d+) (?!upperbound)/.exec(line)?.[1] ?? Infinity));
    return shortest;
  }

  /** Stockfish mates just as soon after each of our keys, and finds no mate in time after any other move. */
  async function agrees(fen: string) {
    const position = positionOf(fen);
    const { mate } = solve(position, 0, MOST_MOVES);
    const [keys, moves] = [mate?.keys.map(makeUci) ?? [], mate?.moves ?? MOST_MOVES];
    for (const key of keys) assert.equal(await mateAfter(fen, [key], moves, NODES_TO_CONFIRM), moves, `${fen} ${key}`);
    const others = legalMoves(position)
      .map(makeUci)
      .filter((move) => !keys.includes(move));
    assert.ok((await mateAfter(fen, others, moves, NODES_TO_DOUBT)) > moves, fen);
    return mate;
  }

  for (const [name, fen, keys] of SPECIAL) {
    it(`agrees on ${name}`, async () => {
      const mate = await agrees(fen);
      const sans = mate?.keys.map((key) => makeSan(positionOf(fen), key)) ?? [];
      assert.equal(sans.sort().join(' '), keys);
    });
  }

  for (const [moves, count] of [
    [1, 20],
    [2, 20],
    [3, 8],
  ]) {
    it(`agrees on ${count} seeded mates in ${moves}`, async () => {
      for (const { fen } of puzzles(seeded(moves), count, moves)) await agrees(fen);
    });
  }

  it('agrees on 40 positions of random games', async () => {
    const fens = playedFens(seeded(4), 1000).filter((_, index) => index % 25 === 24);
    for (const fen of fens) await agrees(fen);
  });
});
