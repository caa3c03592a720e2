type Attributes = Record<string, string | number>;

/** Children that are strings become text nodes, so document text can never turn into markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, String(value));
  created.append(...children);
  return created;
}

export function svgElement(tag: string, attributes: Attributes, ...children: Node[]): SVGElement {
  const created = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, String(value));
  created.append(...children);
  return created;
}

export function button(
  attributes: Attributes,
  onClick: (event: MouseEvent) => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const created = element('button', { type: 'button', ...attributes }, ...children);
  created.addEventListener('click', onClick);
  return created;
}

export function pictureButton(label: string, picture: Node, onClick: (event: MouseEvent) => void): HTMLButtonElement {
  return button({ class: 'tool', 'aria-label': label, title: label }, onClick, picture);
}

export function setPressed(target: HTMLElement, isPressed: boolean): void {
  target.ariaPressed = String(isPressed);
}
