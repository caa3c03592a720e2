import type { Position } from 'chessops/chess';
import { makeSan } from 'chessops/san';
import type { Move } from 'chessops/types';
import { STANDARD_START } from '../chess/start-positions';
import { covering, part, tokenAt, type Token } from '../text/spans';
import { endOfBareComment, isProse } from './bare-comment';
import { breakBefore, type Break, type Game, type MoveNode } from './game';
import { isForeign, type Notation } from './languages';
import { areLegalFrom } from './leading-up';
import { MOST_FOLLOWING } from './meant-moves';
import { play, readMove, readPly, readSan } from './moves';
import { PIECE, isDoubleZero, isTypesetResult, withPlainDashes } from './notation';
import { numberingOffsetOf, type FailedMove, type ReplayLog } from './replay-log';
import { falseSignOf } from './signs';
import { misspelling } from './standard-san';
import { fitsTurn, isMoveOne, readNumber, skipsTurn, type MoveNumber } from './syntax/numbers';
import { closerOf, isPly, joined, type GameSyntax, type SyntaxNode } from './syntax/tree';
import { inEnglish } from './translate';

/** Plays the moves of a syntax tree, which gives a game its positions. */

/** The log keeps no more failures than this, since each holds a position and takes time to explain. */
const MOST_FAILURES = 100;

/**
 * The state of the replay in the main line or in one variation. The move `last` is played on `position` only when the
 * next move comes, because a variation that follows `last` starts from the position before it.
 */
interface Line {
  /** The position after `parent`; undefined once it is unknown. */
  position: Position | undefined;
  parent: MoveNode | undefined;
  last: MoveNode | undefined;
  isStopped: boolean;
  failure: FailedMove | undefined;
  break: Break | undefined;
  /** For a variation, the line that it branches off from. */
  outer: Line | undefined;
  depth: number;
}

/** chessops also reads "Ng1-f3", "e8Q" and "e8=q". Only such moves are rewritten as SAN, since that is slow. */
const LAX_SAN = /[1-8][-xa-zA-Z]|=[a-z]/;
/** A pawn capture without ranks, "ef" or "exf", which the syntax tree holds as a word and not as a move. */
const SHORT_WORD = /^[a-h][x:×]?[a-h](?!\d)/;
const GLUED_PAIR = new RegExp(`^(?:${PIECE})?[a-h][1-8](?=[a-h][1-8])`);

function newLine(position: Position | undefined, outer?: Line): Line {
  return {
    position: position?.clone(),
    parent: outer?.parent,
    last: undefined,
    isStopped: !position,
    failure: undefined,
    break: undefined,
    outer,
    depth: outer ? outer.depth + 1 : 0,
  };
}

/** Whether the text after a result goes on from a position, and so begins no other game. */
function goesOn({ stray, header, moves }: GameSyntax, reached: Position, notation: Notation): boolean {
  const [first, second] = moves;
  if (stray || header.length > 0) return false;
  const move = inEnglish(first.text, notation);
  if (first.kind === 'move') return !readMove(STANDARD_START, move) && !!readMove(reached, move);
  return first.kind === 'number' && !isMoveOne(first) && fitsTurn(readNumber(first), reached) && second.kind === 'move';
}

class Replay {
  private readonly log: ReplayLog;
  private line: Line;
  private number: MoveNumber | undefined;
  private readonly notation: Notation;

  constructor(
    syntax: GameSyntax,
    private readonly game: Game,
    private readonly mayOmitMoves: boolean,
  ) {
    this.log = {
      syntax,
      failures: [],
      strayClosers: [],
      castlingWithZeros: [],
      misspelt: [],
      bareComments: [],
      longNullMoves: [],
      leadingDashes: [],
      lookAlikes: [],
      falseSigns: [],
      mainLine: [],
    };
    this.notation = game.language.notation;
    this.line = newLine(game.isReplayed ? game.initial : undefined);
  }

  run(): ReplayLog {
    const { log, line } = this;
    const parts: GameSyntax[] = [];
    for (let part: GameSyntax | undefined = log.syntax; part; part = this.sequelOf(part)) {
      parts.push(part);
      this.readLine(part.moves);
    }
    if (parts.length > 1) log.syntax = joined(parts);
    if (!log.unclosedVariation && !line.isStopped) log.last = line.last;
    return log;
  }

  /** The game that follows a result, if its moves go on with this one. The result is then noted as too early. */
  private sequelOf({ next }: GameSyntax): GameSyntax | undefined {
    const { log } = this;
    const reached = next && log.result && this.reached();
    if (!reached || !goesOn(next, reached, this.notation)) return undefined;
    if (!this.mayOmitMoves) log.earlyResult ??= log.result;
    log.result = undefined;
    return next;
  }

  private readLine(nodes: readonly SyntaxNode[]): void {
    const { log, line } = this;
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index];
      const { kind, start } = node;
      if (node.asides.length > 0) this.readDashes(node);
      const commentEnd = kind === 'word' ? this.skipBareComment(nodes, index) : undefined;
      if (commentEnd !== undefined) index = commentEnd;
      else if (kind === 'number') this.number = readNumber(node);
      else if (kind === 'variation') this.readVariation(node);
      else if (kind === 'too-deep') log.tooDeep ??= { start, end: start + 1 };
      else if (kind === 'stray' && !line.break) log.strayClosers.push(node);
      else if (!line.outer && (kind === 'result' || this.isZerosAfterEnd(node, nodes[index + 1])))
        this.noteResult(node);
      else if (isPly(node)) this.readWord(node, kind === 'move');
    }
  }

  /** The position in which the line's next move is played, if that is known. */
  private due(): Position | undefined {
    return this.line.last || this.line.isStopped ? this.reached() : this.line.position;
  }

  /** The tree holds dashes as glyphs. A "---" is a null move only if the turn would be wrong without it. */
  private readDashes(node: SyntaxNode): void {
    const dash = node.asides[node.asides.length - 1];
    if (dash.text === '-' && dash.end === node.start && node.kind === 'move' && (dash.space !== '' || this.number))
      this.log.leadingDashes.push(tokenAt(dash.start, dash.text + node.text));
    const position = dash.text === '---' ? this.due() : undefined;
    if (!position || position.isCheck()) return;
    const move = inEnglish(node.text, this.notation);
    const isTurnSkipped =
      node.kind === 'number'
        ? skipsTurn(readNumber(node), position)
        : !readMove(position, move) && areLegalFrom(position, ['--', move]);
    if (!isTurnSkipped) return;
    this.log.longNullMoves.push(dash);
    this.readWord({ ...dash, text: '--' }, true);
  }

  /** If a comment without braces begins at a word, notes it and returns the index of its last node. */
  private skipBareComment(nodes: readonly SyntaxNode[], first: number): number | undefined {
    const { notation, log } = this;
    const word = nodes[first];
    const position = isProse(word) && log.bareComments.length < MOST_FAILURES ? this.due() : undefined;
    if (!position || (SHORT_WORD.test(word.text) && readMove(position, word.text))) return undefined;
    const last = endOfBareComment(nodes, first, position, notation);
    if (last !== undefined) log.bareComments.push(covering(word, nodes[last]));
    return last;
  }

  /** Whether a final "0-0" is the result of a double forfeit. It cannot be castling if no legal move is left. */
  private isZerosAfterEnd({ text }: SyntaxNode, next: SyntaxNode | undefined): boolean {
    return next?.kind === 'end' && !this.number && isDoubleZero(text) && this.reached()?.hasDests() === false;
  }

  private noteResult(result: Token): void {
    if (isTypesetResult(result.text)) this.noteLookAlike(result);
    this.log.result = result;
  }

  /** The position after the line's last move. It is undefined if the line has no move yet, or has broken off. */
  private reached(): Position | undefined {
    const { position, last, isStopped } = this.line;
    if (isStopped || !position || !last) return undefined;
    const after = position.clone();
    play(after, last.move);
    return after;
  }

  private readVariation(variation: SyntaxNode): void {
    const { line: outer, game } = this;
    const { start, end } = variation;
    const line = (this.line = newLine(outer.position, outer));
    if (outer.position) game.junctions.push({ start, node: outer.parent });
    this.readLine(variation.inner);
    this.line = outer;
    this.number = undefined;
    const closer = closerOf(variation);
    // Outer variations end later, so the outermost one that is never closed is noted last.
    if (!closer) this.log.unclosedVariation = { start, end };
    if (closer && line.failure) line.failure.variation = { start, end: closer.end };
    if (closer && outer.position) game.junctions.push({ start: closer.start, node: outer.last ?? outer.parent });
  }

  private keepsWords(): boolean {
    return this.game.startRecord !== undefined && !this.line.outer;
  }

  /** `isLikeMove` is false for a word that is not written like a move. */
  private readWord(word: Token, isLikeMove: boolean): void {
    const { line, number, notation } = this;
    const { text, start, end } = word;
    const english = inEnglish(text, notation);
    if (!this.log.firstWord) {
      this.log.firstNumber = number;
      this.log.firstWord = word;
    }
    if (this.keepsWords()) this.log.mainLine.push(english);
    this.number = undefined;
    const { position } = line;
    if (line.isStopped || !position) {
      if (line.failure && line.failure.following.length < MOST_FOLLOWING) line.failure.following.push(english);
      // After a variation, the text returns to a line that has already broken off.
      if (line.break && !breakBefore(this.game, start)) this.game.breaks.push({ ...line.break, start, end: start });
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
    if (isMisnumbered && this.mayOmitMoves && this.skipsMoves(number.value - position.fullmoves)) {
      this.breakOff({ start: number.start, end: number.start });
      line.position = undefined;
      return;
    }
    const node = this.readNode(position, word, english, isLikeMove);
    if (!node) {
      const replaces = opensLine ? line.outer?.last : undefined;
      const place = { position, parent: line.parent, number, opensLine, replaces, isInMainLine: !line.outer };
      this.fail({ start, end, text, english, notation, following: [], ...place });
      // The word may not be a move at all, so we cannot tell which position a variation after it starts from.
      if (!isLikeMove) line.position = undefined;
    } else if (isMisnumbered) this.log.misnumbered ??= { number, node };
  }

  /**
   * Whether moves are left out before a move number that is `lead` higher than the position's. None are if the game's
   * numbers have been ahead by just that much before.
   */
  private skipsMoves(lead: number): boolean {
    return this.game.moves.length > 0 && lead !== numberingOffsetOf(this.log);
  }

  private readNode(position: Position, word: Token, english: string, isLikeMove: boolean): MoveNode | undefined {
    const { text } = word;
    const read = readPly(position, english);
    if (!read || (read.form === 'loose' && !isLikeMove && !SHORT_WORD.test(english)))
      return isLikeMove ? this.readGluedPair(position, word) : undefined;
    const { move, form } = read;
    if (form === 'look-alike' || (form === 'loose' && withPlainDashes(text) !== text)) this.noteLookAlike(word);
    else if (form === 'loose' && text[0] === '0') this.log.castlingWithZeros.push(word);
    else if (move && text[0] === '-') this.log.leadingDashes.push(word);
    else if (move && english === text && !isForeign(this.notation)) this.noteSpelling(position, move, word);
    const isStandard = form === 'san' && !LAX_SAN.test(english);
    return this.add(position, move, isStandard ? english : move ? makeSan(position, move) : '--', word);
  }

  /** Reads two moves without a space between them, as in "e4e5", and returns the first. */
  private readGluedPair(position: Position, word: Token): MoveNode | undefined {
    const head = part(word, 0, GLUED_PAIR.exec(word.text)?.[0].length ?? 0);
    const english = inEnglish(head.text, this.notation);
    if (!readSan(position, english)) return undefined;
    if (this.keepsWords()) this.log.mainLine.splice(-1, 1, english);
    const node = this.readNode(position, head, english, true);
    this.readWord(part(word, head.text.length), true);
    return node;
  }

  private noteLookAlike(word: Token): void {
    if (this.log.lookAlikes.length < MOST_FAILURES) this.log.lookAlikes.push(word);
  }

  private noteSpelling(position: Position, move: Move, word: Token): void {
    const misspelt = misspelling(position, move, word);
    if (misspelt) this.log.misspelt.push(misspelt);
  }

  private noteFalseSign(node: MoveNode, before: Position): void {
    const { falseSigns } = this.log;
    if (falseSigns.length < MOST_FAILURES) falseSigns.push({ node, position: before.clone() });
  }

  private add(position: Position, move: Move | undefined, san: string, { start, end, text }: Token): MoveNode {
    const { parent, depth } = this.line;
    const { turn: color, fullmoves: number } = position;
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
    this.line.isStopped = true;
    this.line.break = place;
    this.game.breaks.push(place);
  }

  private fail(failure: FailedMove): void {
    if (this.log.failures.length < MOST_FAILURES) this.log.failures.push(failure);
    this.line.failure = failure;
    this.breakOff({ start: failure.start, end: failure.end, failedMove: failure.text });
  }
}

/**
 * Adds the moves of a syntax tree to `game`. `mayOmitMoves` is for games that are quoted in Markdown, where a jump in
 * the move numbers ends the line and is not a problem.
 */
export const replay = (syntax: GameSyntax, game: Game, mayOmitMoves: boolean): ReplayLog =>
  new Replay(syntax, game, mayOmitMoves).run();
