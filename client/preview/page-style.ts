import { readStyle, type Style } from '../../core/draw';

/** The style in an element's `data-style`. A document's own HTML may have written it, so it is checked. */
export function styleOn(element: HTMLElement | null): Style {
  const style = JSON.parse(element?.dataset.style ?? '{}');
  const toMove = style?.toMove && { white: `${style.toMove.white}`, black: `${style.toMove.black}` };
  return { ...readStyle(style), toMove };
}
