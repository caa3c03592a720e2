import type { Branch } from '../../protocol/server';
import { button, element } from './dom';
import { sendInOrder } from './inputs';
import { activeMode } from './modes';
import { createProblems } from './problems';
import { createSolution } from './solution';
import { onView, state } from './store';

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
    branches.replaceChildren(
      ...branchGroup('Instead', instead),
      ...branchGroup('Variations from here', next),
      ...branchGroup('Goes on with', sequels),
    );
  });
  return branches;
}

/** Builds the notes on the position: its solution and problems, and in a game the move's comment and variations. */
export function createNotes(): HTMLElement[] {
  const notice = element('p', { class: 'notice' });
  const comment = element('p', { class: 'comment' });
  const caption = element('p', { class: 'caption' });
  onView((view) => {
    const { game, recording } = state.answer ?? {};
    // Nobody expects to edit a position within a game, so the reason for its lock is shown only after an attempt.
    notice.textContent = state.notice ?? (game?.isDerived ? undefined : view.lock) ?? '';
    const isInBox = activeMode() === 'record' && recording?.comment?.startsWith(game?.comment ?? '');
    comment.textContent = isInBox ? '' : (game?.comment ?? '');
    caption.textContent = view.picture.caption ?? '';
  });
  return [notice, createSolution(), createProblems(), comment, createBranches(), caption];
}
