import assert from 'node:assert/strict';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { History, type Direction } from '../../../../client/panel/history';
import { applyEdits, insert, minimalEdits, type Edit } from '../../../../core/text';
import { pick, seeded, type Random } from '../../../support/random-games';

/** A text with the panel's history, and an undo stack of its own on which every edit is a step. */
class Text {
  private readonly history = new History();
  private readonly versions: Record<Direction, string[]> = { undo: [], redo: [] };
  private readonly read = (line: number) => this.lines[line];

  constructor(public text: string) {}

  get lines() {
    return this.text.split('\n');
  }

  startOf(line: number) {
    return this.lines.slice(0, line).reduce((sum, text) => sum + text.length + 1, 0);
  }

  type(...edits: Edit[]) {
    this.versions.undo.push(this.text);
    this.versions.redo = [];
    this.change(edits);
  }

  gesture(line: number, ...to: string[]) {
    this.rewrite({ start: { line, character: 0 }, from: [this.lines[line]], to });
  }

  onPanel(direction: Direction) {
    const rewrite = this.history.next(direction, this.read);
    return typeof rewrite === 'string' ? rewrite : this.rewrite(rewrite);
  }

  inEditor(direction: Direction) {
    const version = this.versions[direction].pop();
    if (version === undefined) return;
    this.versions[direction === 'undo' ? 'redo' : 'undo'].push(this.text);
    this.change(minimalEdits(this.text, version));
  }

  private rewrite(rewrite: NonNullable<History['expected']>) {
    this.history.expected = rewrite;
    this.type(...minimalEdits(rewrite.from.join('\n'), rewrite.to.join('\n'), this.startOf(rewrite.start.line)));
    this.history.expected = undefined;
  }

  private change(edits: Edit[]) {
    const before = TextDocument.create('', '', 0, this.text);
    this.text = applyEdits(this.text, edits);
    const changes = edits.map(({ start, end, text }) => ({
      range: { start: before.positionAt(start), end: before.positionAt(end) },
      text,
    }));
    if (changes.length > 0) this.history.follow(changes, this.read);
  }
}

describe("the panel's history", () => {
  it('does not undo again what the editor has undone, but goes on before it', () => {
    const file = new Text('KQkq 55');
    file.gesture(0, 'KQk 55');
    file.gesture(0, 'KQk 5');
    file.inEditor('undo');
    file.onPanel('undo');
    assert.equal(file.text, 'KQkq 55');
    assert.match(file.onPanel('undo')!, /no board edit to undo/);
    file.onPanel('redo');
    file.onPanel('redo');
    assert.equal(file.text, 'KQk 5');
  });

  it('refuses while a line has been typed in, and goes on once that is taken back', () => {
    const file = new Text('KQkq 55');
    file.gesture(0, 'KQkq 5');
    file.type(insert(6, '7'));
    assert.match(file.onPanel('undo')!, /has changed since/);
    file.inEditor('undo');
    file.onPanel('undo');
    assert.equal(file.text, 'KQkq 55');
  });

  it("does not take a deleted line's twin for it", () => {
    const file = new Text('KQkq\nKQk\nend');
    file.gesture(0, 'KQk');
    file.type({ start: 0, end: 4, text: '' });
    file.onPanel('undo');
    assert.equal(file.text, 'KQk\nend');
  });

  it('follows its lines when others are added, also between two of its edits', () => {
    const file = new Text('a\nb');
    file.gesture(1, 'B');
    file.gesture(0, 'a', 'new');
    file.type(insert(0, 'top\n'), insert(6, 'between\n'), insert(7, '\nbottom'));
    file.onPanel('undo');
    file.onPanel('undo');
    assert.equal(file.text, 'top\na\nbetween\nb\nbottom');
  });

  it('keeps only the last edits of a very long line', () => {
    const long = 'x'.repeat(1_500_000);
    const file = new Text(`${long}1`);
    file.gesture(0, `${long}2`);
    file.gesture(0, `${long}3`);
    assert.equal(file.onPanel('undo'), undefined);
    assert.match(file.onPanel('undo')!, /no board edit/);
  });
});

describe("the panel's history, in random sequences", () => {
  /** Each is a part of another, which an undo by characters would mistake. */
  const RIGHTS = ['KQkq', 'KQk', 'KQ', 'K'];
  const NUMBERS = ['555', '55', '5'];
  const FIRST = 'KQkq 55\nKQkq 55\nKQk 5';
  const lineIn = (random: Random, file: Text) => Math.floor(random() * file.lines.length);

  /** Returns the lines that it replaced, and those that it wrote. */
  function randomGesture(random: Random, file: Text): [string, string] {
    const line = lineIn(random, file);
    const from = file.lines[line];
    const others = RIGHTS.flatMap((rights) => NUMBERS.map((number) => `${rights} ${number}`));
    const record = pick(
      random,
      others.filter((other) => other !== from),
    );
    const to = random() < 0.15 ? [from, record] : [record];
    file.gesture(line, ...to);
    return [from, to.join('\n')];
  }

  function randomTyping(random: Random, file: Text) {
    const start = Math.floor(random() * (file.text.length + 1));
    const end = Math.min(start + pick(random, [0, 0, 1, 9]), file.text.length);
    file.type({ start, end, text: pick(random, ['', 'q', '5', '\n']) });
  }

  it('only ever exchanges whole lines that a gesture wrote for those that it replaced', () => {
    let replayed = 0;
    for (let seed = 1; seed <= 2000; seed++) {
      const [random, file] = [seeded(seed), new Text(FIRST)];
      const gestures: [string, string][] = [];
      for (let step = 0; step < 30; step++) {
        const direction = pick(random, ['undo', 'undo', 'redo'] as const);
        const actor = pick(random, ['board', 'board', 'keys', 'editor', 'panel', 'panel']);
        if (actor === 'board') gestures.push(randomGesture(random, file));
        if (actor === 'keys') randomTyping(random, file);
        if (actor === 'editor') file.inEditor(direction);
        if (actor !== 'panel') continue;
        const before = `\n${file.text}\n`;
        if (file.onPanel(direction)) continue;
        const allowed = gestures.flatMap((gesture) => {
          const [from, to] = (direction === 'undo' ? gesture.toReversed() : gesture).map((lines) => `\n${lines}\n`);
          const places = [...before].flatMap((_, at) => (before.startsWith(from, at) ? at : []));
          return places.map((at) => before.slice(0, at) + to + before.slice(at + from.length));
        });
        assert(allowed.includes(`\n${file.text}\n`), `Seed ${seed}, step ${step}: ${before} became\n${file.text}`);
        replayed++;
      }
    }
    assert(replayed > 5000, `Only ${replayed} were not refused.`);
  });

  it('leads back to the first text, whatever lines were added round it', () => {
    for (let seed = 1; seed <= 1000; seed++) {
      const [random, file] = [seeded(seed), new Text(FIRST)];
      const added = { above: 0, below: 0 };
      for (let step = 0; step < 30; step++) {
        const actor = pick(random, ['board', 'board', 'undo', 'redo', 'above', 'below'] as const);
        const line = added.above + Math.floor(random() * (file.lines.length - added.above - added.below));
        if (actor === 'board') file.gesture(line, `${file.lines[line]}5`, ...(random() < 0.2 ? ['new'] : []));
        else if (actor === 'undo' || actor === 'redo') file.onPanel(actor);
        else {
          file.type(actor === 'above' ? insert(0, '#\n') : insert(file.text.length, '\n#'));
          added[actor]++;
        }
      }
      while (file.onPanel('undo') === undefined);
      assert.equal(file.text, '#\n'.repeat(added.above) + FIRST + '\n#'.repeat(added.below), `Seed ${seed}`);
    }
  });
});
