import { button, element, pictureButton, setPressed } from './dom';
import { icon } from './icons';
import { sendInOrder } from './inputs';
import { onView, shownIf, state } from './store';

/** One button starts the search, cancels it and hides its result, so that it keeps the focus throughout. */
export function createSolveButton(): HTMLElement {
  const toggle = (): void =>
    sendInOrder(state.solution ? { kind: 'drop-solution' } : { kind: 'solve', epoch: state.epoch });
  const created = pictureButton('Solve', icon('lightbulb'), toggle);
  onView(() => {
    created.title = created.ariaLabel = state.solution?.isSearching ? 'Cancel' : 'Solve';
    setPressed(created, state.solution !== undefined);
  });
  return shownIf(({ play }) => !('refusal' in play), created);
}

export function createSolution(): HTMLElement {
  const words = element('p');
  const send = (): void => sendInOrder({ kind: 'write-solution', epoch: state.epoch });
  const write = shownIf(() => state.solution?.isWritable === true, button({ class: 'action' }, send, 'Write solution'));
  onView(() => (words.textContent = state.solution?.sentences.join('\n') ?? ''));
  const box = element('div', { class: 'solution', role: 'group', 'aria-label': 'Solution' }, words, write);
  return shownIf(() => state.solution !== undefined, box);
}
