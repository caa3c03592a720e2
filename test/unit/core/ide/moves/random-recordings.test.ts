import assert from 'node:assert/strict';
import { Chess } from 'chessops/chess';
import { ChildNode, parsePgn, type Node, type PgnNodeData } from 'chessops/pgn';
import { makeSan, parseSan } from 'chessops/san';
import { ASSESSMENTS, type MoveGesture } from '../../../../../core/ide';
import { moveBefore, type MoveNode } from '../../../../../core/pgn';
import { placeAt, problemsIn } from '../../../../support/marked';
import { analysePgn, repertoire } from '../../../../support/pgn';
import { legalMoves, pick, seeded, type Random } from '../../../../support/random-games';
import { afterGesture, formatted } from '../../../../support/recording';
import { rounds } from '../../../../support/rounds';

/** The same edits are made to our text and to chessops' tree. chessops must then read that tree from the text. */

type Tree = Node<PgnNodeData>;
type Path = ChildNode<PgnNodeData>[];

/** chessops drops a comment that begins with ";", so each of those is put in braces for it. */
const treeOf = (text: string): Tree =>
  parsePgn(text.replace(/\{[^}]*\}|; *([^\r\n]*)/g, (all, words) => (words === undefined ? all : `{${words}}`)))[0]
    .moves;

const plain = ({ children }: Tree): unknown[] =>
  children.map((child) => [child.data.san, child.data.comments ?? [], child.data.nags ?? [], plain(child)]);

function randomPath(tree: Tree, random: Random): Path {
  const path: Path = [];
  for (let node = tree; node.children.length > 0 && random() > 0.12; node = path.at(-1)!)
    path.push(pick(random, node.children));
  return path;
}

const sansTo = (node: MoveNode | undefined): string[] => (node ? [...sansTo(node.parent), node.san] : []);

function withCursor(text: string, path: Path): string {
  const sought = path.map(({ data }) => data.san).join();
  const end = analysePgn(text).games[0].moves.find((node) => sansTo(node).join() === sought)?.end ?? 0;
  return `${text.slice(0, end)}‸${text.slice(end)}`;
}

/** Changes the tree, and leaves `path` at the move that should be shown next. */
function randomGesture(tree: Tree, path: Path, random: Random): MoveGesture | undefined {
  const [node, choice] = [path.at(-1), random()];
  const ownerOf = (index: number) => path[index - 1] ?? tree;
  const fork = path.findLastIndex((step, index) => ownerOf(index).children[0] !== step);
  if (node && choice < 0.1) {
    const { children } = ownerOf(path.length - 1);
    children.splice(children.indexOf(path.pop()!), 1);
    return { kind: 'delete' };
  }
  if (fork >= 0 && choice < 0.35) {
    const { children } = ownerOf(fork);
    children[children.indexOf(path[fork])] = children[0];
    children[0] = path[fork];
    return { kind: 'promote' };
  }
  if (node && choice < 0.45) {
    const text = `Note ${Math.floor(1000 * random())} (1. e4; *)`;
    const comments = (node.data.comments ??= []);
    const worded = comments.findIndex((comment) => !comment.startsWith('[%'));
    comments[worded < 0 ? comments.length : worded] = text;
    return { kind: 'comment', text };
  }
  if (node && choice < 0.5) {
    const sign = pick(random, ASSESSMENTS);
    const nag = ASSESSMENTS.indexOf(sign) + 1;
    node.data.nags = node.data.nags?.[0] === nag ? [] : [nag];
    return { kind: 'assess', sign };
  }
  const position = Chess.default();
  for (const { data } of path) position.play(parseSan(position, data.san)!);
  if (position.isEnd()) return undefined;
  const move = pick(random, legalMoves(position).slice(0, 6));
  const [{ children }, san] = [node ?? tree, makeSan(position, move)];
  if (!children.some(({ data }) => data.san === san)) children.push(new ChildNode({ san }));
  path.push(children.find(({ data }) => data.san === san)!);
  return { kind: 'record', move };
}

const STARTS = [
  () => '[Event "A"]\n\n*\n',
  () => '[Event "A"]\r\n\r\n1.e4 {[%clk 0:05:00]} e5 ; a line\r\n2.Nf3 $1 (2.f4 {two\r\nlines} exf4 ; b\r\n) Nc6 *\r\n',
  (random: Random) => repertoire(random, 600),
];

describe('random recordings, deletions, promotions and formatting', () => {
  it('leave the tree that chessops expects, with every comment', () => {
    const done = new Set<string>();
    for (let seed = 0; seed < rounds(150); seed++) {
      const random = seeded(2600 + seed);
      let text = STARTS[seed % STARTS.length](random);
      const tree = treeOf(text);
      for (let step = 0; step < 40; step++) {
        const path = randomPath(tree, random);
        const before = withCursor(text, path);
        const gesture = randomGesture(tree, path, random);
        if (!gesture) continue;
        done.add(gesture.kind);
        const after = afterGesture('pgn', before, gesture);
        const story = `seed ${seed}, ${JSON.stringify(gesture)}\n${before}\n${after}`;
        const { analysis, offset } = placeAt('pgn', after);
        const shown = sansTo(moveBefore(analysis.games[0], offset));
        assert.deepEqual(
          shown,
          path.map(({ data }) => data.san),
          story,
        );
        text = after.replace('‸', '');
        if (random() < 0.15) {
          const laidOut = formatted(text);
          assert.equal(laidOut.replace(/\s/g, ''), text.replace(/\s/g, ''), story);
          assert.equal(formatted(laidOut), laidOut, story);
          text = laidOut;
        }
        assert.deepEqual(plain(treeOf(text)), plain(tree), story);
        if (text.includes('\r')) assert.doesNotMatch(text, /[^\r]\n/, story);
      }
      const problems = problemsIn('pgn', text).filter(({ rule }) => rule.code !== 'pgn/false-result');
      assert.deepEqual(
        problems.map(({ message }) => message),
        [],
        text,
      );
    }
    assert.equal(done.size, 5);
  });
});
