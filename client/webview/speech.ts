import { element } from './dom';

export const liveRegion = element('div', { class: 'spoken', role: 'status' });

/** A new node each time, so that a screen reader also repeats the same words. */
export function say(text: string): void {
  if (text) liveRegion.replaceChildren(element('span', {}, text));
}
