import { describeChange } from '../../core/ide';
import type { PanelState, ToPage } from '../../protocol/page';
import type { BoardAnswer } from '../../protocol/server';
import { element } from './dom';
import { emptyState } from './empty';
import { createGround } from './ground';
import { acknowledge } from './inputs';
import { createNotes } from './notes';
import { handlePageKey } from './page-keys';
import { createParts } from './parts';
import { rasterise } from './rasterise';
import { createRecordTools } from './record-tools';
import { liveRegion, say } from './speech';
import { createStage } from './stage';
import { post, state, update, type Mode } from './store';
import './styles/index.css';
import { createToolbar } from './toolbar';
import { createPockets, createSetUpTools } from './trays';

const ground = createGround();
const title = element('h1', { class: 'spoken' });
const tools = [createPockets(ground), createSetUpTools(ground), createRecordTools()];
const notes = element(
  'div',
  { class: 'notes', tabindex: 0, role: 'group', 'aria-label': 'Notes' },
  ...tools,
  ...createNotes(),
);
const position = element(
  'div',
  { class: 'position', hidden: '' },
  title,
  createToolbar(),
  createStage(ground),
  createParts(),
  notes,
);
const empty = element('div', { class: 'empty', hidden: '' });

const isSameStop = (a: BoardAnswer | undefined, b: BoardAnswer | undefined): boolean =>
  a?.address.uri === b?.address.uri && a?.ordinal?.number === b?.ordinal?.number;

function announce(before: BoardAnswer | undefined, after: BoardAnswer): void {
  const { ordinal, game } = after;
  const hasMoved = !isSameStop(before, after);
  const place = hasMoved && ordinal ? `Position ${ordinal.number} of ${ordinal.count}.` : '';
  const isOtherMove = game !== undefined && game.label !== before?.game?.label;
  const move = isOtherMove ? `${game.label}${game.move?.isInVariation ? ', in a variation' : ''}. ${game.comment}` : '';
  say([place, move, describeChange(hasMoved ? undefined : before?.view, after.view)].filter(Boolean).join(' '));
}

/** On reaching a FEN that a game's moves start from, the mode goes back to View, so that it is not edited by chance. */
function modeFor(answer: BoardAnswer | undefined): Mode {
  if (state.mode === 'record') return state.mode;
  const wasChosenHere = isSameStop(state.answer, answer) && state.answer?.game?.isTiedToMoves;
  return answer?.game?.isTiedToMoves && !wasChosenHere ? 'view' : state.mode;
}

function show(next: PanelState, notice: string | undefined, isUnforeseen: boolean): void {
  const { style, bookmark, fileName, answer, failure, solution, epoch } = next;
  const before = state.answer;
  const [said, toSay] = [state.solution, solution].map((shown) => shown?.sentences.join('\n'));
  title.textContent = fileName ?? '';
  position.hidden = !answer;
  empty.hidden = !!answer;
  if (!answer) empty.replaceChildren(...emptyState(next));
  const mode = modeFor(answer);
  const isSame = JSON.stringify(before?.address) === JSON.stringify(answer?.address);
  const keepsBrush = mode === state.mode && (isSame || !isUnforeseen || (mode === 'set-up' && !answer?.view.lock));
  update({
    ...{ style, bookmark, fileName, answer, failure, solution, epoch, mode },
    ...(isSame || !isUnforeseen
      ? {}
      : { held: undefined, promotion: undefined, trial: undefined, visit: state.visit + 1 }),
    ...(isSameStop(before, answer) ? {} : { showsRights: false, sketch: undefined }),
    ...(epoch !== state.epoch && { promotion: undefined }),
    notice: notice ?? (isSame || !isUnforeseen ? state.notice : undefined),
    brush: keepsBrush ? state.brush : undefined,
  });
  if (answer) announce(before, answer);
  if (toSay !== said) say(toSay ?? '');
  say(notice ?? '');
}

async function receive(message: ToPage): Promise<void> {
  switch (message.type) {
    case 'show':
      return acknowledge(message.handled, message.state.epoch, (isUnforeseen) =>
        show(message.state, message.notice, isUnforeseen),
      );
    case 'focus-board':
      return document.querySelector<HTMLElement>(state.answer ? '.squares [tabindex="0"]' : '.empty button')?.focus();
    case 'rasterise':
      return post({
        type: 'rasterised',
        id: message.id,
        pngBase64: await rasterise(message.svgUri).catch(() => undefined),
      });
  }
}

document.body.append(element('main', {}, position, empty, liveRegion));
document.addEventListener('keydown', (event) => handlePageKey(event, ground));
document.addEventListener('pointerdown', () => state.isUsingMouse || update({ isUsingMouse: true }), true);
window.addEventListener('blur', () => update({ isUsingMouse: false }));
window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => receive(data));
post({ type: 'flip', isFlipped: state.isFlipped });
post({ type: 'ready' });
