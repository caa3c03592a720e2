import { element } from './dom';

export const liveRegion = element('div', { class: 'spoken', role: 'status' });

/** Has a screen reader say the text. Each call makes a new node, so that the same words are spoken again. */
export function say(text: string): void {
  if (text) liveRegion.replaceChildren(element('span', {}, text));
}
