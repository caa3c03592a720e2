import type { PanelState } from '../../protocol/page';
import { button, element } from './dom';
import { sendInOrder } from './inputs';

const ADVICE = 'Put the cursor on a FEN in a .fen, .epd, PGN, Markdown or source file, or on a move of a game.';

/** What stands in the board's place when there is nothing to draw. */
export function emptyState({ fileName, failure }: PanelState): Node[] {
  if (failure) return [element('h1', {}, 'The position cannot be shown'), element('p', {}, failure)];
  return [
    element('div', { class: 'blank-board' }),
    element('h1', {}, fileName ? `No position in ${fileName}` : 'No position yet'),
    element('p', {}, ADVICE),
    button(
      { class: 'action' },
      () => sendInOrder({ kind: 'action', action: 'insertPosition' }),
      'Insert a new position',
    ),
  ];
}
