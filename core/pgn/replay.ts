import type { Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import type { Move } from 'chessops/types';
import type { Memo } from '../text/memo';
import { tokenOf, type Token } from '../text/spans';
import { breakBefore, type Break, type Game, type MoveNode } from './game';
import { KnownVariations, type Fork } from './known-variations';
import type { Notation } from './languages';
import { MOST_FOLLOWING } from './meant-moves';
import { play, readLookAlike, readMove, readSan } from './moves';
import { PIECE, isNullMove, isTypesetResult, withPlainDashes } from './notation';
import { readNumber, type MoveNumber } from './numbers';
import { numberingOffsetOf, type FailedMove, type ReplayLog } from './replay-log';
import { goesOn, isAtFinalZeros, isForfeited } from './result';
import type { Scanner } from './scanner';
import { falseSignOf } from './signs';
import { inEnglish } from './translate';

export const DEEPEST_NESTING = 1000;
/** The log keeps no more failures than this, since each holds a position and takes time to explain. */
const MOST_FAILURES = 100;

/** The main line or a variation. `last` is played only when the next move comes, as a variation starts before it. */
interface Line {
  /** The position after `parent`; undefined once it is unknown. */
  position: Position | undefined;
  parent: MoveNode | undefined;
  last: MoveNode | undefined;
  isStopped: boolean;
  failure: FailedMove | undefined;
  break?: Break;
  opener: number;
}

/** chessops also reads "Ng1-f3", "e8Q" and "e8=q". Only such moves are rewritten as SAN, since that is slow. */
const LAX_SAN = /[1-8][-xa-zA-Z]|=[a-z]/;
/** A pawn capture without ranks, "ef" or "exf", which the scanner passes on as a word and not as a move. */
const SHORT_WORD = /^[a-h][x:×]?[a-h](?!\d)/;
const GLUED_PAIR = new RegExp(`^(?:${PIECE})?[a-h][1-8](?=[a-h][1-8])`);

function newLine(position: Position | undefined, parent: MoveNode | undefined, opener: number): Line {
  return { position: position?.clone(), parent, last: undefined, isStopped: !position, failure: undefined, opener };
}

class Replay {
  private readonly log: ReplayLog = {
    failures: [],
    strayClosers: [],
    castlingWithZeros: [],
    lookAlikes: [],
    falseSigns: [],
    mainLine: [],
  };
  private readonly outerLines: Line[] = [];
  private line: Line;
  private number: MoveNumber | undefined;
  private levelsTooDeep = 0;
  private hasMoves = false;
  private readonly known: KnownVariations | undefined;
  private readonly notation: Notation;

  constructor(
    private readonly scanner: Scanner,
    private readonly game: Game,
    private readonly mayOmitMoves: boolean,
    memo: Memo | undefined,
  ) {
    this.notation = game.reading.notation;
    this.known = memo && new KnownVariations(memo, scanner, game, this.log);
    this.line = newLine(game.isReplayed ? game.initial : undefined, undefined, scanner.start);
  }

  run(): ReplayLog {
    const { scanner, log, outerLines } = this;
    for (; scanner.kind !== 'end' && scanner.kind !== 'tag'; scanner.advance()) {
      const { kind } = scanner;
      if (kind === '(') this.open();
      else if (kind === ')' || kind === '}') this.close(kind);
      else if (this.levelsTooDeep > 0) continue;
      else if (this.endsGame()) {
        log.result = tokenOf(scanner.text, scanner);
        scanner.advance();
        break;
      } else if (kind === 'move' || kind === 'word') this.readWord(scanner.token, scanner.start);
      else if (kind === 'number') {
        this.number = readNumber(scanner);
        if (this.restarts(this.number)) break;
      }
    }
    const [main, unclosed] = [...outerLines, this.line];
    if (unclosed) log.unclosedVariation = { start: unclosed.opener, end: unclosed.opener + 1 };
    else if (!main.isStopped) log.last = main.last;
    return log;
  }

  /** Whether the token is the game's result. One that the moves go on after is noted and passed over. */
  private endsGame(): boolean {
    const { scanner } = this;
    if (this.outerLines.length > 0) return false;
    if (scanner.kind !== 'result') return !this.number && isAtFinalZeros(scanner) && this.takesZerosAsResult();
    const result = { start: scanner.start, end: scanner.end, text: scanner.token };
    if (isTypesetResult(result.text)) this.noteLookAlike(result);
    const reached = this.reached();
    if (!reached || !goesOn(scanner, reached, this.notation)) return true;
    if (!this.mayOmitMoves) this.log.earlyResult ??= result;
    return false;
  }

  /** A last "0-0" is castling, unless the Result tag says the same or no move is left. */
  private takesZerosAsResult(): boolean {
    return isForfeited(this.game) || this.reached()?.hasDests() === false;
  }

  /** The position after the line's last move, if it has got that far. */
  private reached(): Position | undefined {
    const { position, last, isStopped } = this.line;
    if (isStopped || !position || !last) return undefined;
    const after = position.clone();
    play(after, last.move);
    return after;
  }

  /** "1." after a blank line begins another game, though this one has no result. */
  private restarts({ value, color }: MoveNumber): boolean {
    const followsGap = this.scanner.lineBreaks > 1;
    return followsGap && value === 1 && color === 'white' && this.hasMoves && this.outerLines.length === 0;
  }

  private get fork(): Fork {
    return { position: this.line.position, parent: this.line.parent, depth: this.outerLines.length };
  }

  private open(): void {
    const { start, end } = this.scanner;
    if (this.outerLines.length === DEEPEST_NESTING) {
      this.log.tooDeep ??= { start, end };
      this.levelsTooDeep++;
      return this.known?.note('isFaulty');
    }
    // The cache is not used if a move number is pending or no move has been played: both affect more than the
    // variation.
    const isCacheable = this.hasMoves && !this.number && (this.game.moves.length > 0 || !this.line.position);
    if (isCacheable && this.known?.skip(this.fork)) return this.returnToLine();
    this.known?.open();
    if (!isCacheable) this.known?.note('isFaulty');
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
      const { failure, opener } = this.line;
      if (failure) failure.variation = { start: opener, end };
      if ((this.scanner.markup.at(-1)?.start ?? -1) > opener) this.known?.note('isFaulty');
      this.line = outer;
      this.known?.close(this.fork);
      return this.returnToLine();
    }
    this.known?.note('isFaulty');
    if (!this.line.isStopped) this.log.strayClosers.push({ start, end, text });
  }

  private returnToLine(): void {
    const { position, last, parent } = this.line;
    this.number = undefined;
    if (position) this.game.junctions.push({ start: this.scanner.start, node: last ?? parent });
  }

  private keepsWords(): boolean {
    return this.game.startRecord !== undefined && this.outerLines.length === 0;
  }

  private readWord(text: string, start: number): void {
    const { line, number, notation } = this;
    const english = inEnglish(text, notation);
    if (!this.hasMoves) {
      this.log.firstNumber = number;
      this.log.firstWord = { start, end: start + text.length };
    }
    if (this.keepsWords()) this.log.mainLine.push(english);
    this.hasMoves = true;
    this.number = undefined;
    const { position } = line;
    if (line.isStopped || !position) {
      if (line.failure && line.failure.following.length < MOST_FOLLOWING) line.failure.following.push(english);
      // After a variation, the text returns to a line that has already broken off.
      if (line.break && !breakBefore(this.game, start)) this.game.breaks.push({ ...line.break, start, end: start });
      // An edit further on may turn this "[" into a tag, so the variation must not be cached.
      if (text[0] === '[') this.known?.note('isFaulty');
      line.position = undefined;
      return;
    }
    const opensLine = !line.last;
    if (line.last) {
      play(position, line.last.move);
      line.parent = line.last;
      line.last = undefined;
    }
    const isMisnumbered = number !== undefined && number.value !== position.fullmoves;
    if (isMisnumbered) this.known?.note('isMisnumbered');
    if (isMisnumbered && this.mayOmitMoves && this.skipsMoves(number.value - position.fullmoves)) {
      this.breakOff({ start: number.start, end: number.start });
      line.position = undefined;
      return;
    }
    const node = this.readNode(position, text, english, start);
    if (!node) {
      const outer = this.outerLines.at(-1);
      const replaces = opensLine ? outer?.last : undefined;
      const place = { position, parent: line.parent, number, opensLine, replaces, isInMainLine: !outer };
      this.fail({ start, end: start + text.length, text, english, notation, following: [], ...place });
    } else if (isMisnumbered) this.log.misnumbered ??= { number, node };
  }

  /** Whether moves are left out before a number that is `lead` too high. A lead that stays the same is no gap. */
  private skipsMoves(lead: number): boolean {
    return this.game.moves.length > 0 && lead !== numberingOffsetOf(this.log);
  }

  private readNode(position: Position, text: string, english: string, start: number): MoveNode | undefined {
    const end = start + text.length;
    const strict = readSan(position, english);
    if (strict)
      return this.add(position, strict, LAX_SAN.test(english) ? makeSan(position, strict) : english, text, start);
    const move = this.scanner.kind === 'move' || SHORT_WORD.test(english) ? readMove(position, english) : undefined;
    if (move && withPlainDashes(text) !== text) this.noteLookAlike({ start, end, text });
    else if (move && text[0] === '0') this.log.castlingWithZeros.push({ start, end, text });
    if (move) return this.add(position, move, makeSan(position, move), text, start);
    const meant = readLookAlike(position, english);
    if (meant) this.noteLookAlike({ start, end, text });
    if (meant) return this.add(position, meant, makeSan(position, meant), text, start);
    if (isNullMove(text) && !position.isCheck()) return this.add(position, undefined, '--', text, start);
    const head = this.scanner.kind === 'move' ? GLUED_PAIR.exec(text)?.[0] : undefined;
    const englishHead = inEnglish(head ?? '', this.notation);
    if (!head || !readSan(position, englishHead)) return undefined;
    if (this.keepsWords()) this.log.mainLine.splice(-1, 1, englishHead);
    const node = this.readNode(position, head, englishHead, start);
    this.readWord(text.slice(head.length), start + head.length);
    return node;
  }

  private noteLookAlike(word: Token): void {
    this.known?.note('isFaulty');
    if (this.log.lookAlikes.length < MOST_FAILURES) this.log.lookAlikes.push(word);
  }

  private noteFalseSign(node: MoveNode, before: Position): void {
    const { falseSigns } = this.log;
    this.known?.note('isFaulty');
    if (falseSigns.length < MOST_FAILURES) falseSigns.push({ node, position: before.clone() });
  }

  private add(position: Position, move: Move | undefined, san: string, text: string, start: number): MoveNode {
    const { parent } = this.line;
    const { turn: color, fullmoves: number } = position;
    const end = start + text.length;
    const depth = this.outerLines.length;
    const node = { start, end, text, san, notation: this.notation, move, color, number, depth, parent, children: [] };
    const owner = parent ?? this.game;
    // A push would reserve room for many children, and most moves have one.
    if (owner.children.length === 0) owner.children = [node];
    else owner.children.push(node);
    this.game.moves.push(node);
    if (move && falseSignOf(position, move, text)) this.noteFalseSign(node, position);
    this.line.last = node;
    return node;
  }

  private breakOff(place: Break): void {
    this.known?.note('isFaulty');
    this.line.isStopped = true;
    this.line.break = place;
    this.game.breaks.push(place);
  }

  private fail(failure: FailedMove): void {
    if (this.log.failures.length < MOST_FAILURES) this.log.failures.push(failure);
    this.line.failure = failure;
    this.breakOff({ start: failure.start, end: failure.end, failedMove: failure.text });
    // The word may not be a move at all, so we cannot tell which position a variation after it starts from.
    if (this.scanner.kind === 'word') this.line.position = undefined;
  }
}

/**
 * Reads one game's movetext and adds its moves to `game`. The scanner is left on the first token after it.
 * `mayOmitMoves` is for quotations, where a jump in the move numbers ends the line and is not a problem.
 */
export const replay = (scanner: Scanner, game: Game, mayOmitMoves: boolean, memo?: Memo): ReplayLog =>
  new Replay(scanner, game, mayOmitMoves, memo).run();
