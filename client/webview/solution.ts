import { button, element, setPressed } from './dom';
import { sendInOrder } from './inputs';
import { onView, state } from './store';

/** One button starts the search, cancels it and hides its result, so that it keeps the focus throughout. */
export function createSolveButton(): HTMLElement {
  const toggle = (): void =>
    sendInOrder(state.solution ? { kind: 'drop-solution' } : { kind: 'solve', epoch: state.epoch });
  const created = button({ class: 'action solve' }, toggle);
  onView(() => {
    const { solution } = state;
    created.textContent = solution?.isSearching ? 'Cancel' : 'Solve';
    setPressed(created, solution !== undefined && !solution.isSearching);
  });
  return created;
}

export function createSolution(): HTMLElement {
  const words = element('p');
  const send = (): void => sendInOrder({ kind: 'write-solution', epoch: state.epoch });
  const write = button({ class: 'action' }, send, 'Write solution');
  const box = element('div', { class: 'solution', role: 'group', 'aria-label': 'Solution' }, words, write);
  onView(() => {
    const { solution } = state;
    // Undo and the other keys should still reach the panel when the button has gone.
    if (!solution?.isWritable && document.activeElement === write)
      document.querySelector<HTMLElement>('.solve')?.focus();
    box.hidden = !solution;
    write.hidden = !solution?.isWritable;
    words.textContent = solution?.sentences.join('\n') ?? '';
  });
  return box;
}
