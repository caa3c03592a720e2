import { ASSESSMENTS, type Assessment, type MoveGesture } from '../../core/ide';
import type { TextAddress } from '../../protocol/server';
import { button, element, setPressed } from './dom';
import { isAwaitingEdit, isCurrent, refuse, send, sendInOrder } from './inputs';
import { activeMode } from './modes';
import { shortcutOf } from './page-keys';
import { onView, shownIf, state } from './store';

/** Record mode's tools for the move that is shown. */

const MEANINGS: Record<Assessment, string> = {
  '!': 'Good move',
  '?': 'Mistake',
  '!!': 'Brilliant move',
  '??': 'Blunder',
  '!?': 'Interesting move',
  '?!': 'Dubious move',
};

const GONE = 'That was meant for a move that is no longer shown, so it was not done.';

const applies = (kind: MoveGesture['kind']): boolean => state.answer?.recording.possible.includes(kind) === true;

/** The gesture applies only to the move that was shown when the button was pressed down. */
function toolButton(gesture: MoveGesture, ...content: (Node | string)[]): HTMLElement {
  let visit: number | undefined;
  function act({ detail: clicks }: MouseEvent): void {
    // The second click of a double click would hit the move that the first has led to.
    if (clicks > 1) return;
    if (!isCurrent() || (clicks > 0 && visit !== state.visit)) refuse(GONE);
    else send({ kind: 'moves', gesture, epoch: state.epoch });
  }
  const created = button({ class: 'action' }, act, ...content);
  created.addEventListener('pointerdown', () => (visit = isCurrent() ? state.visit : undefined));
  created.addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault());
  return shownIf(() => applies(gesture.kind), created);
}

function assessmentButton(sign: Assessment): HTMLElement {
  const created = toolButton({ kind: 'assess', sign }, sign);
  created.title = MEANINGS[sign];
  created.ariaLabel = `${sign} ${MEANINGS[sign]}`;
  onView(() => setPressed(created, state.answer?.recording.assessment === sign));
  return created;
}

/** The box holds the move's comment. Enter saves it, and so does leaving the box or the move. */
function createCommentBox(): HTMLElement {
  const box = element('textarea', {
    class: 'comment-box',
    rows: 1,
    'aria-label': 'Comment',
    placeholder: 'Comment on this move',
  });
  /** The move that the unsent text belongs to. Its `address` is unknown while played moves are not yet in the text. */
  let typedFor: { visit: number; epoch: number; address?: TextAddress } | undefined;
  function save(): void {
    const { epoch, address } = typedFor ?? {};
    typedFor = undefined;
    if (epoch !== undefined)
      sendInOrder({ kind: 'moves', gesture: { kind: 'comment', text: box.value }, epoch, address });
  }
  const noteMove = (): typeof typedFor => ({
    visit: state.visit,
    epoch: state.epoch,
    address: isAwaitingEdit() ? undefined : state.answer?.address,
  });
  box.addEventListener('beforeinput', (event) => {
    // Words that are typed while a step is under way would belong to no certain move.
    if (!typedFor && !isCurrent()) event.preventDefault();
    else typedFor = noteMove();
  });
  // A "}" would end the comment, so the box turns it into the nearest thing.
  box.addEventListener('input', () => box.value.includes('}') && (box.value = box.value.replaceAll('}', ')')));
  box.addEventListener('blur', save);
  box.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') [typedFor, box.value] = [undefined, state.answer?.recording.comment ?? ''];
    if (event.key === 'Enter' && !event.isComposing) event.preventDefault();
    if ((event.key === 'Enter' && !event.isComposing) || shortcutOf(event) === 'save') save();
    // While there is unsaved text, Undo and Redo act on the box and not on the document.
    else if (typedFor && shortcutOf(event)) event.stopPropagation();
  });
  let drawnVisit = state.visit;
  onView(() => {
    if (typedFor?.visit === state.visit) return void (typedFor = noteMove());
    save();
    // A refused comment stays in the box, so that its words are not lost.
    if (drawnVisit === state.visit && (isAwaitingEdit() || state.notice)) return;
    box.value = state.ahead ? '' : (state.answer?.recording.comment ?? '');
    drawnVisit = state.visit;
  });
  return shownIf(() => applies('comment'), box);
}

export function createRecordTools(): HTMLElement {
  const signs = element(
    'div',
    { class: 'signs', role: 'group', 'aria-label': 'Sign' },
    ...ASSESSMENTS.map(assessmentButton),
  );
  const promote = toolButton({ kind: 'promote' }, 'Promote');
  const remove = toolButton({ kind: 'delete' }, 'Delete from here');
  const tools = element(
    'div',
    { class: 'actions', role: 'group', 'aria-label': 'This move' },
    signs,
    remove,
    promote,
    createCommentBox(),
  );
  return shownIf(() => activeMode() === 'record' && (applies('assess') || applies('comment')), tools);
}
