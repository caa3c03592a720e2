import assert from 'node:assert/strict';
import { START_FEN } from '../../core/chess';
import type { Gesture } from '../../core/ide';
import { OUTDATED, type BoardAnswer, type EditAnswer, type TextAddress } from '../../protocol/server';
import { TestServer, rangeOn, type TestDocument } from '../support/server';

const KINGS = '4k3/8/8/8/8/8/8/4K3 w - - 0 1';
const BLACK_TO_MOVE: Gesture = { kind: 'side', color: 'black' };

describe('the board requests', () => {
  let server: TestServer;
  before(async () => {
    server = await TestServer.start({
      settings: (uri) => (uri.includes('mild') ? { rules: { castling: 'hint' } } : {}),
    });
  });
  after(() => server.stop());

  const board = ({ uri }: TestDocument, line: number, character = 0) =>
    server.connection.sendRequest<BoardAnswer>('fen/board', { uri, position: { line, character } });
  const edit = (address: TextAddress, gesture: Gesture) =>
    server.connection.sendRequest<EditAnswer>('fen/edit', { ...address, gesture });

  it('number the positions and point to their neighbours', async () => {
    const document = server.open('untitled:a.md', `Title\n\n${START_FEN}\n\nText\n\nSee ${KINGS} or ${START_FEN}\n`);
    const { view, ordinal, steps, cells } = await board(document, 6, 10);
    assert.deepEqual([view.fen, ordinal], [KINGS, { number: 2, count: 3 }]);
    assert.deepEqual(steps, { previous: { line: 2, character: 0 }, next: { line: 6, character: 37 } });
    assert.deepEqual(cells[60], rangeOn(6, 5, 6));
  });

  it('fall back on the position before the cursor, then on the first', async () => {
    const document = server.open('untitled:b.fen', `# Note\n${START_FEN}\n${KINGS}\n# Note\n`);
    assert.equal((await board(document, 3)).view.fen, KINGS);
    assert.equal((await board(document, 0)).view.fen, START_FEN);
    assert.equal(await board(server.open('untitled:c.md', 'No chess.'), 0), null);
  });

  it("show problems at the user's levels", async () => {
    const { view } = await board(server.open('untitled:mild.fen', KINGS.replace('w -', 'w K')), 0);
    assert.deepEqual(
      view.problems.map(({ level }) => level),
      ['hint'],
    );
  });

  it("say why a game's first move cannot be played from its FEN", async () => {
    const { view } = await board(server.open('untitled:e.pgn', `[SetUp "1"]\n[FEN "${KINGS}"]\n\n1. e4 *`), 3, 4);
    assert.deepEqual([view.fen, view.problems.map(({ level }) => level)], [KINGS, ['error']]);
  });

  it('edit one character, and drop a gesture on an older version', async () => {
    const document = server.open('untitled:d.fen', `\r\n${KINGS}\r\n`);
    const { address } = await board(document, 1, 5);
    assert.deepEqual(await edit(address, BLACK_TO_MOVE), { edits: [{ range: rangeOn(1, 20, 21), newText: 'b' }] });
    await document.change(rangeOn(0, 0), '# Note');
    assert.deepEqual(await edit(address, BLACK_TO_MOVE), { refusal: OUTDATED });
  });

  it("edit a game's FEN tag, but no position after a move", async () => {
    const document = server.open('untitled:e.pgn', `1. e4 *\n\n[SetUp "1"]\n[FEN "${KINGS}"]\n\n1. Kd2 *\n`);
    const move = await board(document, 5, 4);
    assert.deepEqual([move.game?.label, move.ordinal], ['1. Kd2', { number: 2, count: 2 }]);
    assert.deepEqual(await edit(move.address, BLACK_TO_MOVE), { refusal: move.view.lock });
    const tag = await board(document, move.steps.back!.line, move.steps.back!.character);
    assert.deepEqual(await edit(tag.address, BLACK_TO_MOVE), { edits: [{ range: rangeOn(3, 26, 27), newText: 'b' }] });
  });

  it("show EPD's counters, and tell its moves apart", async () => {
    const line = `${KINGS.slice(0, -4)} hmvc 30; fmvn 45; bm Kd2; am Kf2; pv Kd2 Kd7;`;
    const { view, game } = await board(server.open('untitled:e.epd', line), 0);
    assert.deepEqual(
      [view.fields.halfmove?.text, view.fields.fullmove?.text, ...game!.next.map(({ label }) => label)],
      ['30', '45', '45. Kd2 (bm)', '45. Kf2 (am)'],
    );
  });

  it('finish counting a large file that nothing else checks', async () => {
    const document = server.open('untitled:f.py', `"${KINGS}"\n`.repeat(20_000), 'python');
    let answer = await board(document, 14_999, 3);
    assert.equal(answer.view.fen, KINGS);
    while (!answer.ordinal) answer = await board(document, 14_999, 3);
    assert.deepEqual(answer.ordinal, { number: 15_000, count: 20_000 });
  });
});
