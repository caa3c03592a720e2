import type { Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import type { Color, Move } from 'chessops/types';
import type { Token } from '../fen/types';
import type { Span } from '../text';
import type { Game, MoveNode } from './game';
import { play, readMove, readSan } from './moves';
import { isNullMove } from './notation';
import type { Scanner } from './scanner';

export const DEEPEST_NESTING = 1000;
/** Each one keeps a position and costs an explanation. */
const MOST_FAILURES = 100;

export interface MoveNumber extends Span {
  value: number;
  /** Black after several dots, White after one. */
  color: Color | undefined;
}

/** A word in the place of a move that names no legal one. */
export interface FailedMove extends Token {
  position: Position;
  parent: MoveNode | undefined;
  /** The move that follows in the same line. */
  reply?: string;
}

/** What a replay came across, for the rules to judge. */
export interface Findings {
  failures: FailedMove[];
  /** A `)` or `}` that closes nothing. */
  strayClosers: Token[];
  /** The outermost `(` that is never closed. */
  unclosedVariation?: Span;
  tooDeep?: Span;
  firstNumber?: MoveNumber;
  /** The first move whose written number is not the position's. */
  misnumbered?: { number: MoveNumber; node: MoveNode };
  castlingWithZeros: Token[];
  /** The last move of the main line, if all of it could be played. */
  last?: MoveNode;
}

/** The main line or a variation. `last` is played only when the next move comes, as a variation starts before it. */
interface Line {
  /** The position after `parent`; undefined once it is unknown. */
  position: Position | undefined;
  parent: MoveNode | undefined;
  last: MoveNode | undefined;
  isStopped: boolean;
  failure: FailedMove | undefined;
  opener: number;
}

/** Long forms and bare promotions, which chessops reads too. Other moves are spared the cost of being rewritten. */
const LAX_SAN = /[1-8][-xa-zA-Z]|=[a-z]/;
const GLUED_PAIR = /^[KQRBN]?[a-h][1-8](?=[a-h][1-8])/;

export function readNumber({ text, start, end }: Scanner): MoveNumber {
  let value = 0;
  let dots = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= 48 && code <= 57) value = value * 10 + code - 48;
    else if (code > 32) dots += code === 46 ? 1 : 3;
  }
  return { start, end, value, color: dots === 0 ? undefined : dots === 1 ? 'white' : 'black' };
}

function newLine(position: Position | undefined, parent: MoveNode | undefined, opener: number): Line {
  return { position: position?.clone(), parent, last: undefined, isStopped: !position, failure: undefined, opener };
}

class Replay {
  private readonly findings: Findings = { failures: [], strayClosers: [], castlingWithZeros: [] };
  private readonly outerLines: Line[] = [];
  private line: Line;
  private number: MoveNumber | undefined;
  private levelsTooDeep = 0;
  private hasMoves = false;

  constructor(
    private readonly scanner: Scanner,
    private readonly game: Game,
    private readonly mayOmitMoves: boolean,
  ) {
    this.line = newLine(game.isReplayed ? game.initial : undefined, undefined, scanner.start);
  }

  run(): Findings {
    const { scanner, findings, outerLines } = this;
    for (; scanner.kind !== 'end' && scanner.kind !== 'tag'; scanner.advance()) {
      const { kind } = scanner;
      if (kind === '(') this.open();
      else if (kind === ')' || kind === '}') this.close(kind);
      else if (this.levelsTooDeep > 0) continue;
      else if (kind === 'move' || kind === 'word') this.readWord(scanner.token, scanner.start);
      else if (kind === 'number') {
        this.number = readNumber(scanner);
        if (this.restarts(this.number)) break;
      } else if (outerLines.length === 0) {
        scanner.advance();
        break;
      }
    }
    const [main, unclosed] = [...outerLines, this.line];
    if (unclosed) findings.unclosedVariation = { start: unclosed.opener, end: unclosed.opener + 1 };
    else if (!main.isStopped) findings.last = main.last;
    return findings;
  }

  /** "1." after a blank line begins another game, though this one has no result. */
  private restarts({ value, color }: MoveNumber): boolean {
    const followsGap = this.scanner.lineBreaks > 1;
    return followsGap && value === 1 && color === 'white' && this.hasMoves && this.outerLines.length === 0;
  }

  private open(): void {
    const { start, end } = this.scanner;
    if (this.outerLines.length === DEEPEST_NESTING) {
      this.findings.tooDeep ??= { start, end };
      this.levelsTooDeep++;
      return;
    }
    const { position, parent } = this.line;
    this.outerLines.push(this.line);
    this.line = newLine(position, parent, start);
    if (position) this.game.junctions.push({ start, node: parent });
  }

  private close(text: ')' | '}'): void {
    const { start, end } = this.scanner;
    if (this.levelsTooDeep > 0) {
      if (text === ')') this.levelsTooDeep--;
      return;
    }
    const outer = text === ')' ? this.outerLines.pop() : undefined;
    if (outer) {
      this.line = outer;
      this.number = undefined;
      if (outer.position) this.game.junctions.push({ start, node: outer.last ?? outer.parent });
    } else if (!this.line.isStopped) this.findings.strayClosers.push({ start, end, text });
  }

  private readWord(text: string, start: number): void {
    const { line, number } = this;
    if (!this.hasMoves) this.findings.firstNumber = number;
    this.hasMoves = true;
    this.number = undefined;
    const { position } = line;
    if (line.isStopped || !position) {
      if (line.failure) line.failure.reply ??= text;
      line.position = undefined;
      return;
    }
    if (line.last) {
      play(position, line.last.move);
      line.parent = line.last;
      line.last = undefined;
    }
    const isMisnumbered = number !== undefined && number.value !== position.fullmoves;
    if (isMisnumbered && this.mayOmitMoves && this.skipsMoves(number.value - position.fullmoves)) {
      line.isStopped = true;
      line.position = undefined;
      return;
    }
    const node = this.readNode(position, text, start);
    if (node && isMisnumbered) this.findings.misnumbered ??= { number, node };
  }

  /** A game may count from another number than its FEN throughout; a jump means that moves are left out. */
  private skipsMoves(lead: number): boolean {
    const { misnumbered } = this.findings;
    return this.game.moves.length > 0 && lead !== (misnumbered && misnumbered.number.value - misnumbered.node.number);
  }

  private readNode(position: Position, text: string, start: number): MoveNode | undefined {
    const end = start + text.length;
    const strict = readSan(position, text);
    if (strict) return this.add(position, strict, LAX_SAN.test(text) ? makeSan(position, strict) : text, start, end);
    const move = this.scanner.kind === 'move' ? readMove(position, text) : undefined;
    if (move && text[0] === '0') this.findings.castlingWithZeros.push({ start, end, text });
    if (move) return this.add(position, move, makeSan(position, move), start, end);
    if (isNullMove(text) && !position.isCheck()) return this.add(position, undefined, '--', start, end);
    const head = this.scanner.kind === 'move' ? GLUED_PAIR.exec(text)?.[0] : undefined;
    if (head && readSan(position, head)) {
      const node = this.readNode(position, head, start);
      this.readWord(text.slice(head.length), start + head.length);
      return node;
    }
    this.fail({ start, end, text, position, parent: this.line.parent });
    return undefined;
  }

  private add(position: Position, move: Move | undefined, san: string, start: number, end: number): MoveNode {
    const { parent } = this.line;
    const node = { start, end, san, move, color: position.turn, number: position.fullmoves, parent, children: [] };
    const owner = parent ?? this.game;
    // A push would reserve room for many children, and most moves have one.
    if (owner.children.length === 0) owner.children = [node];
    else owner.children.push(node);
    this.game.moves.push(node);
    return (this.line.last = node);
  }

  private fail(failure: FailedMove): void {
    if (this.findings.failures.length < MOST_FAILURES) this.findings.failures.push(failure);
    this.line.failure = failure;
    this.line.isStopped = true;
    // A variation after a word that may be no move at all has no certain start.
    if (this.scanner.kind === 'word') this.line.position = undefined;
  }
}

/**
 * Reads one game's movetext and adds its moves to `game`. The scanner is left on the first token after it.
 * `mayOmitMoves` is for quotations, where a jump in the move numbers ends the line without a fault.
 */
export const replay = (scanner: Scanner, game: Game, mayOmitMoves: boolean): Findings =>
  new Replay(scanner, game, mayOmitMoves).run();
