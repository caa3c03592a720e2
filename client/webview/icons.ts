import { colorOf, roleOf, type Man } from '../../core/chess';
import { element, svgElement } from './dom';

const OUTLINES = {
  previous: 'M3.5 10.5 8 6l4.5 4.5',
  next: 'M3.5 6 8 10.5 12.5 6',
  first: 'M4 3.5v9M12 3.5 7.5 8l4.5 4.5',
  back: 'M10 3.5 5.5 8l4.5 4.5',
  forward: 'M6 3.5 10.5 8 6 12.5',
  last: 'M12 3.5v9M4 3.5 8.5 8 4 12.5',
  flip: 'M5 13V3M2.5 5.5 5 3l2.5 2.5M11 3v10M8.5 10.5 11 13l2.5-2.5',
  pin: 'M5 2h6M6 2v4.5L4 10h8l-2-3.5V2M8 10v4.5',
  pointer: 'M4 2v10.5l2.8-2.6L8.7 14l1.8-.8-1.9-4H12.5z',
  bin: 'M2.5 4h11M6 4V2h4v2M4 4l.6 10h6.8L12 4M6.7 6.5v5M9.3 6.5v5',
};

export const icon = (name: keyof typeof OUTLINES): SVGElement =>
  svgElement(
    'svg',
    { class: 'icon', viewBox: '0 0 16 16', 'aria-hidden': 'true' },
    svgElement('path', { d: OUTLINES[name] }),
  );

/** chessground's stylesheet draws a `piece` inside a `cg-wrap`. */
export function manIcon(man: Man): HTMLElement {
  const piece = document.createElement('piece');
  piece.className = `${colorOf(man)} ${roleOf(man)}`;
  return element('span', { class: 'cg-wrap man' }, piece);
}
