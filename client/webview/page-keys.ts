import type { Step } from '../../core/board/messages';
import { flip, post, state, update } from './store';

const STEPS: Record<string, Step> = {
  PageUp: 'previous',
  PageDown: 'next',
  Home: 'first',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  End: 'last',
};

/** The keys that work wherever the focus is, unless a square or a field has a use for them. */
export function handlePageKey(event: KeyboardEvent): void {
  const { key, target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) return;
  if (key === 'Escape') update({ brush: undefined, promotion: undefined });
  else if (key === 'f' || key === 'F') flip();
  else if (key in STEPS && !state.promotion) post({ type: 'step', step: STEPS[key] });
  else return;
  event.preventDefault();
}
