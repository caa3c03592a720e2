import { BOARD, arrowShape } from '../../core/draw';
import { svgElement } from './dom';
import { sideAtBottom, onView, state } from './store';

/** Arrows are drawn in the board's units, not in pixels, so they are right even if the page has no size yet. */
export function createArrows(): SVGElement {
  const layer = svgElement('svg', { class: 'arrows', viewBox: `0 0 ${BOARD} ${BOARD}`, 'aria-hidden': 'true' });
  onView(({ picture: { arrows = [] } }) => {
    const shapes = [...arrows, ...(state.solution?.arrows ?? []), ...(state.sketch ? [state.sketch] : [])];
    layer.replaceChildren(...shapes.map((arrow) => svgElement('path', arrowShape(arrow, sideAtBottom()))));
  });
  return layer;
}
