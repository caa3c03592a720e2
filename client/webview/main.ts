import { describeChange } from '../../core/board/announce';
import type { BoardAnswer, PanelState, ToPage } from '../../core/board/messages';
import { createDetails } from './details';
import { element } from './dom';
import { emptyState } from './empty';
import { createHeader } from './header';
import { handlePageKey } from './page-keys';
import { rasterise } from './rasterise';
import { liveRegion, say } from './speech';
import { createStage } from './stage';
import { post, state, update } from './store';
import './styles/index.css';

const position = element('div', { class: 'position', hidden: '' }, createHeader(), createStage(), createDetails());
const empty = element('div', { class: 'empty', hidden: '' });

function announce(before: BoardAnswer | undefined, after: BoardAnswer): void {
  const { ordinal, stamp } = after;
  const hasMoved = before?.stamp.uri !== stamp.uri || before.ordinal?.number !== ordinal?.number;
  const place = hasMoved && ordinal ? `Position ${ordinal.number} of ${ordinal.count}.` : '';
  const move = after.game && after.game.label !== before?.game?.label ? `${after.game.label}.` : '';
  say([place, move, describeChange(hasMoved ? undefined : before.view, after.view)].filter(Boolean).join(' '));
}

function show(next: PanelState): void {
  const { style, bookmark, fileName, answer, failure } = next;
  const before = state.answer;
  position.hidden = !answer;
  empty.hidden = !!answer;
  if (!answer) empty.replaceChildren(...emptyState(next));
  const isSame = JSON.stringify(before?.stamp) === JSON.stringify(answer?.stamp);
  const keepsBrush = isSame || (state.mode === 'set-up' && !answer?.view.lock);
  update({
    ...{ style, bookmark, fileName, answer, failure },
    ...(isSame ? {} : { promotion: undefined, notice: undefined }),
    brush: keepsBrush ? state.brush : undefined,
  });
  if (answer) announce(before, answer);
}

async function receive(message: ToPage): Promise<void> {
  switch (message.type) {
    case 'show':
      return show(message.state);
    case 'notice':
      update({ notice: message.text });
      return say(message.text);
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
document.addEventListener('keydown', handlePageKey);
window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => receive(data));
post({ type: 'ready' });
