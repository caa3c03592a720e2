import type { Branch } from '../../protocol/server';
import { button, element } from './dom';
import { sendInOrder } from './inputs';
import { createProblems } from './problems';
import { createSolution } from './solution';
import { isRecording, isSettingUp, obstacle, onView, state } from './store';

function branchGroup(title: string, branches: readonly Branch[] = []): Node[] {
  if (branches.length === 0) return [];
  const buttons = branches.map(({ label, target }) =>
    button({ class: 'action' }, () => sendInOrder({ kind: 'branch', target, epoch: state.epoch }), label),
  );
  return [element('span', { role: 'group', 'aria-label': title }, `${title}:`, ...buttons)];
}

function createBranches(): HTMLElement {
  const branches = element('div', { class: 'branches' });
  let drawn: string | undefined;
  onView(() => {
    const { instead, next, sequels } = state.answer?.game ?? {};
    const now = JSON.stringify([instead, next, sequels]);
    if (now === drawn) return;
    drawn = now;
    // The keys should go on stepping when the button that had the focus has gone.
    if (branches.contains(document.activeElement)) document.querySelector<HTMLElement>('.stage')?.focus();
    branches.replaceChildren(
      ...branchGroup('Instead', instead),
      ...branchGroup('Variations from here', next),
      ...branchGroup('Goes on with', sequels),
    );
  });
  return branches;
}

/**
 * Keeps the notes from shrinking as problems and comments come and go, since that would move the squares under the
 * pointer. It measures the notes before they are redrawn, so it must be registered before their listeners.
 */
function holdHeight(notes: HTMLElement): void {
  let shown: string | undefined;
  onView(() => {
    const now = `${state.epoch} ${state.answer?.ordinal?.number}`;
    const stays = now === shown;
    shown = now;
    if (stays) notes.style.setProperty('--held', `${notes.getBoundingClientRect().height}px`);
    notes.classList.toggle('keeps-room', stays);
    notes.classList.toggle('keeps-size', stays && isSettingUp());
  });
}

/** What there is to say about the position: its solution and problems, and in a game the move's comment and variations. */
export function createSummary(): HTMLElement {
  const summary = element('div', { class: 'summary', tabindex: 0, role: 'group', 'aria-label': 'Notes' });
  const notes = element('div', { class: 'notes' }, summary);
  holdHeight(notes);
  const notice = element('p', { class: 'notice' });
  const comment = element('p', { class: 'comment' });
  const caption = element('p', { class: 'caption' });
  onView((view) => {
    const { game } = state.answer ?? {};
    // Nobody expects to edit a game's positions, so the reason why they cannot is shown only after an attempt.
    const isInGame = game?.isDerived || (game?.isTiedToMoves && state.mode === 'view' && !view.lock);
    const isExpected = isInGame && !isRecording();
    notice.textContent = state.notice ?? (isExpected ? undefined : obstacle(view)) ?? '';
    comment.textContent = game?.comment ?? '';
    caption.textContent = view.picture.caption ?? '';
  });
  summary.append(notice, createSolution(), createProblems(), caption, comment, createBranches());
  return notes;
}
