import { ASSESSMENTS, type Assessment, type MoveGesture } from '../../core/ide';
import { element, setEnabled, setPressed } from './dom';
import { isAwaitingEdit, sendInOrder } from './inputs';
import { shortcutOf } from './page-keys';
import { isRecording, onView, state } from './store';

/** Record mode's tools for the move that is shown. They stand in the place of the FEN's fields. */

const MEANINGS: Record<Assessment, string> = {
  '!': 'Good move',
  '?': 'Mistake',
  '!!': 'Brilliant move',
  '??': 'Blunder',
  '!?': 'Interesting move',
  '?!': 'Dubious move',
};

const send = (gesture: MoveGesture): void => sendInOrder({ kind: 'moves', gesture, epoch: state.epoch });

const isPossible = (kind: MoveGesture['kind']): boolean => state.answer?.recording.possible.includes(kind) === true;

function toolButton(gesture: MoveGesture, label: string): HTMLElement {
  const created = element('button', { type: 'button', class: 'action' }, label);
  // A greyed button sends its edit too: a move that is still under way may make it possible.
  created.addEventListener('click', () => send(gesture));
  onView(() => setEnabled(created, isPossible(gesture.kind)));
  return created;
}

function assessmentButton(sign: Assessment): HTMLElement {
  const created = toolButton({ kind: 'assess', sign }, sign);
  created.title = MEANINGS[sign];
  created.ariaLabel = `${sign} ${MEANINGS[sign]}`;
  onView(() => setPressed(created, state.answer?.recording.assessment === sign));
  return created;
}

function createCommentBox(): HTMLElement[] {
  const box = element('input', { type: 'text', 'aria-label': 'Comment', placeholder: 'Comment' });
  const add = element('button', { type: 'button', class: 'action' }, 'Add');
  /** The words stay in the box until they are in the text, so that a refusal loses nothing. */
  let sent: string | undefined;
  function submit(): void {
    if (box.value.trim() === '' || box.value === sent) return;
    send({ kind: 'comment', text: box.value });
    sent = box.value;
  }
  add.addEventListener('click', submit);
  box.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && !event.isComposing) submit();
    // While the box has text, Undo is the box's own.
    else if (box.value !== '' && shortcutOf(event) && shortcutOf(event) !== 'save') event.stopPropagation();
  });
  onView(() => {
    setEnabled(add, isPossible('comment'));
    if (sent === undefined || isAwaitingEdit()) return;
    if (state.notice === undefined && box.value.startsWith(sent)) box.value = box.value.slice(sent.length);
    sent = undefined;
  });
  return [box, add];
}

export function createRecordTools(): HTMLElement {
  const signs = element(
    'div',
    { class: 'modes', role: 'group', 'aria-label': 'Sign' },
    ...ASSESSMENTS.map(assessmentButton),
  );
  const rearranging = [toolButton({ kind: 'promote' }, 'Promote'), toolButton({ kind: 'delete' }, 'Delete from here')];
  const tools = element(
    'div',
    { class: 'record-tools', role: 'group', 'aria-label': 'This move' },
    element('div', { class: 'actions' }, signs, ...rearranging),
    element('div', { class: 'actions' }, ...createCommentBox()),
  );
  onView(() => (tools.hidden = !isRecording()));
  return tools;
}
