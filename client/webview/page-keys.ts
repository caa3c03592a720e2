import type { Step } from '../../core/ide';
import type { Ground } from './ground';
import { inTurn, sendInOrder } from './inputs';
import { isPlaying } from './modes';
import { choosePromotion, roleOfKey } from './promotion';
import { flip, state, update } from './store';

const STEPS: Record<string, Step | undefined> = {
  PageUp: 'previous',
  PageDown: 'next',
  Home: 'first',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  End: 'last',
};

export function shortcutOf(event: KeyboardEvent): 'undo' | 'redo' | 'save' | undefined {
  const { key, keyCode, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // On a Cyrillic or Greek keyboard, `key` is no Latin letter, but `keyCode` still names one.
  const letter = (/^[a-z]$/i.test(key) ? key : String.fromCharCode(keyCode)).toLowerCase();
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  if (shiftKey) return undefined;
  if (letter === 'y') return 'redo';
  return letter === 's' ? 'save' : undefined;
}

/** The keys that work wherever the focus is, unless a square or a field has a use for them. */
export function handlePageKey(event: KeyboardEvent, ground: Ground): void {
  const { key, target } = event;
  const shortcut = shortcutOf(event);
  const step = STEPS[key];
  if (shortcut) {
    // VS Code would act on the shortcut too, but ahead of the inputs that are still queued.
    event.stopPropagation();
    if (!event.defaultPrevented) sendInOrder({ kind: shortcut });
    return event.preventDefault();
  }
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target instanceof Element && target.matches('textarea, [type=number]')) return;
  if (key === 'Escape') {
    ground.release();
    update({ sketch: undefined });
    inTurn(() => update({ brush: undefined, held: undefined, promotion: undefined, showsRights: false }));
  } else if (key === 'f' || key === 'F') flip();
  else if (step && !state.promotion) sendInOrder({ kind: 'step', step });
  // A fast typist may press the letter of a promotion before the promotion dialog has opened.
  else if (roleOfKey(key) && isPlaying()) inTurn(() => choosePromotion(roleOfKey(key)));
  else return;
  event.preventDefault();
}
