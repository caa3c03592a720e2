import { describeChange } from '../../core/ide';
import type { PanelState, ToPage } from '../../protocol/page';
import type { BoardAnswer } from '../../protocol/server';
import { createDetails } from './details';
import { element } from './dom';
import { emptyState } from './empty';
import { createGround } from './ground';
import { createHeader } from './header';
import { acknowledge } from './inputs';
import { handlePageKey } from './page-keys';
import { rasterise } from './rasterise';
import { liveRegion, say } from './speech';
import { createStage } from './stage';
import { isRecording, post, state, update, type Mode } from './store';
import './styles/index.css';

const ground = createGround();
const position = element(
  'div',
  { class: 'position', hidden: '' },
  createHeader(),
  createStage(ground),
  createDetails(),
);
const empty = element('div', { class: 'empty', hidden: '' });

const isSameStop = (a: BoardAnswer | undefined, b: BoardAnswer | undefined): boolean =>
  a?.stamp.uri === b?.stamp.uri && a?.ordinal?.number === b?.ordinal?.number;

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
  if (isRecording()) return state.mode;
  const wasChosenHere = isSameStop(state.answer, answer) && state.answer?.game?.isTiedToMoves;
  return answer?.game?.isTiedToMoves && !wasChosenHere ? 'view' : state.mode;
}

function show(next: PanelState, notice: string | undefined): void {
  const { style, bookmark, fileName, answer, failure, solution, epoch } = next;
  const before = state.answer;
  const [said, toSay] = [state.solution, solution].map((shown) => shown?.sentences.join('\n'));
  position.hidden = !answer;
  empty.hidden = !!answer;
  if (!answer) empty.replaceChildren(...emptyState(next));
  const mode = modeFor(answer);
  const isSame = JSON.stringify(before?.stamp) === JSON.stringify(answer?.stamp);
  const keepsBrush = mode === state.mode && (isSame || (mode === 'set-up' && !answer?.view.lock));
  update({
    ...{ style, bookmark, fileName, answer, failure, solution, epoch, mode },
    ...(isSame ? {} : { held: undefined, promotion: undefined, trial: undefined }),
    notice: notice ?? (isSame ? state.notice : undefined),
    brush: keepsBrush ? state.brush : undefined,
  });
  if (answer) announce(before, answer);
  if (toSay !== said) say(toSay ?? '');
  say(notice ?? '');
}

async function receive(message: ToPage): Promise<void> {
  switch (message.type) {
    case 'show':
      return acknowledge(message.handled, () => show(message.state, message.notice));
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
window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => receive(data));
post({ type: 'flip', isFlipped: state.isFlipped });
post({ type: 'ready' });
