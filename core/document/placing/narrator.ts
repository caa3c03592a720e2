import { isShownBy } from '../../chess/identity';
import type { FenRecord } from '../../fen/record';
import { isWhole } from '../../fen/types';
import { mainLineOf, type Game } from '../../pgn/game';
import type { Token } from '../../text/spans';
import { isPlayable, type Analysis } from '../analyse/analysis';
import type { BlockContext } from '../split/context';
import type { Heading } from './headings';
import { storyAfter, withoutRepeats } from './place';
import { diagramsLabelled, gatherSolutions } from './solutions';
import { firstSpot, passesThrough, plyIn, spotAfter } from './spots';
import { NO_LINES, UNTOLD, itemsIn, type ShownFen, type Spot, type Story } from './story';

/** Follows the story through one block, as its headings, FENs and games are passed in the order of the text. */

/** Returns the spot, on the main line or among the recent moves, whose position a FEN shows, if there is one. */
export function illustratedBy({ readings, recent }: Story, { fen }: FenRecord): Spot | undefined {
  if (!isWhole(fen.placement)) return undefined;
  const passed = new Set<Spot>();
  for (const tip of [...readings.map(({ main }) => main), ...itemsIn(recent)]) {
    for (let spot = tip; spot && !passed.has(spot); spot = spot.before) {
      if (isShownBy(spot.position, fen.placement.board, fen.turn)) return spot;
      passed.add(spot);
    }
  }
  return undefined;
}

function storyWithDiagram(story: Story, diagram: ShownFen): Story {
  const spot = illustratedBy(story, diagram.record);
  const { solutions } = story;
  return {
    ...story,
    readings: withoutRepeats(
      story.readings.map((lines) => ({ ...lines, sidelines: [], newDiagram: spot ? undefined : diagram })),
    ),
    diagrams: { item: diagram, earlier: story.diagrams },
    drawnCount: diagram.number ?? story.drawnCount,
    recent: spot && story.recent,
    illustrated: spot && { ...spot, diagram },
    solutions: solutions && !spot && !solutions.isOver ? { ...solutions, isOver: true } : solutions,
    heading: undefined,
    isPastHeading: false,
    lost: undefined,
    justAbove: undefined,
  };
}

/** Returns a FEN's caption if the fence draws that FEN as a diagram, and undefined if the fence does not draw it. */
export type Drawn = (record: FenRecord) => { caption: string | undefined } | undefined;

export class Narrator {
  story: Story;
  private recordsTold = 0;
  private readonly shown = new Map<FenRecord, ShownFen>();

  constructor(
    private readonly analysis: Analysis,
    given: Story = UNTOLD,
  ) {
    this.story = given;
  }

  /** Makes `story` the current story. `offset` is where the text that has changed it begins. */
  tell(offset: number, story: Story): void {
    this.story = story;
    this.analysis.stories.push({ offset, story });
  }

  /** Adds to the story those of the block's FENs that begin before an offset and are not in it yet. */
  passFensBefore(offset: number, drawn?: Drawn): void {
    const { records } = this.analysis;
    for (; records[this.recordsTold]?.located.offset < offset; this.recordsTold++) {
      const record = records[this.recordsTold];
      const drawing = drawn?.(record);
      const { drawnCount, heading } = this.story;
      const [number, caption] = [drawing && drawnCount + 1, drawing?.caption];
      const diagram = { record, isPlayable: isPlayable(this.analysis, record), number, caption, heading };
      this.shown.set(record, diagram);
      this.tell(record.located.offset, storyWithDiagram(this.story, diagram));
    }
  }

  passHeading({ start, title, gathersSolutions }: Heading): void {
    const { story } = this;
    const solutions = gathersSolutions ? gatherSolutions(story) : story.solutions;
    this.tell(start, {
      ...story,
      solutions,
      heading: title,
      isPastHeading: true,
      recent: undefined,
      justAbove: undefined,
    });
  }

  /** Below a heading of solutions, the words that open a line may name a diagram. */
  passLabel({ start, text }: Token): void {
    const { solutions } = this.story;
    const labelled = solutions && !solutions.isOver ? diagramsLabelled(solutions, text) : [];
    if (solutions && labelled.length > 0) this.tell(start, { ...this.story, solutions: { ...solutions, labelled } });
  }

  /**
   * Adds a game to the story. The game starts at `start`, or else from its own initial position. It becomes the main
   * line, unless it only repeats moves of the main line.
   */
  passGame(game: Game, start?: Spot, isMarked = true): void {
    if (game.moves.length === 0) return;
    const written = { game, moves: mainLineOf(game) };
    const diagram = game.startRecord && this.shown.get(game.startRecord);
    const base = start ?? firstSpot(game.initial, plyIn(game.initial), diagram);
    const tip = written.moves.reduce((spot, { move }, index) => spotAfter(spot, move, written, index), base);
    const repeating = this.story.readings.filter(({ main }) => passesThrough(main, tip));
    const leading = repeating.length > 0 && base.before ? [] : [{ ...NO_LINES, main: tip, isMarked }];
    const story = storyAfter(this.story, [...repeating, ...leading], [tip], true);
    this.tell(game.start, { ...story, justAbove: { game, remark: '' } });
  }

  /** The story for the next block, without the sidelines that end with their paragraph. */
  finish(): Story {
    const readings = withoutRepeats(this.story.readings.map((lines) => ({ ...lines, sidelines: [] })));
    const story = { ...this.story, readings, afterProse: undefined };
    return story.justAbove ? { ...story, afterProse: { ...story, justAbove: undefined } } : story;
  }
}

/** The story that moves would be placed in, if they were written at an offset of an analysed block. */
export const storyAt = ({ stories }: Analysis, context: BlockContext, offset: number): Story =>
  stories.findLast((told) => told.offset < offset)?.story ?? context.story ?? UNTOLD;
