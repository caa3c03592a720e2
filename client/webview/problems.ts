import type { FixView, ProblemView } from '../../core/ide';
import { capitalised } from '../../core/text';
import { button, element } from './dom';
import { icon } from './icons';
import { sendInOrder } from './inputs';
import { onView, state, update } from './store';

/** The position's problems, each with its fixes. Pointing at a fix shows the board that it leads to. */

function fixButton(message: string, { title, board }: FixView): HTMLElement {
  const choose = (): void => sendInOrder({ kind: 'fix', choice: { message, title }, epoch: state.epoch });
  const created = button({ class: 'fix' }, choose, title);
  const show = (): void => update({ trial: board });
  const hide = (): void => {
    if (state.trial === board) update({ trial: undefined });
  };
  // `pointerenter` would not do, because it also fires when a new button appears under a resting pointer.
  created.addEventListener('pointermove', () => state.trial === board || show());
  created.addEventListener('focus', show);
  created.addEventListener('pointerleave', hide);
  created.addEventListener('blur', hide);
  return created;
}

function item({ level, message, fixes }: ProblemView): HTMLElement {
  const buttons = fixes.map((fix) => fixButton(message, fix));
  const group =
    buttons.length > 0 ? [element('div', { class: 'fixes', role: 'group', 'aria-label': 'Fixes' }, ...buttons)] : [];
  return element(
    'li',
    { class: level },
    icon(level === 'error' || level === 'warning' ? level : 'info'),
    element('b', { class: 'spoken' }, `${capitalised(level)}: `),
    message,
    ...group,
  );
}

export function createProblems(): HTMLElement {
  const problems = element('ul', { class: 'problems', 'aria-label': 'Problems' });
  let drawn: string | undefined;
  onView((view) => {
    const now = JSON.stringify(view.problems);
    if (now === drawn) return;
    drawn = now;
    problems.replaceChildren(...view.problems.map(item));
  });
  return problems;
}
