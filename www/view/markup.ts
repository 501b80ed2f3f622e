/** Builds DOM from values. No string is ever parsed as markup, so users' text stays text. */

type Attributes = Record<string, string | number | boolean | null | undefined>;
export type Child = Node | string | null | undefined | false;

/** Sets attributes, leaving alone those that already have their value. `false` and `null` remove one. */
export function assign(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : value === false || value == null ? null : String(value);
    if (text === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

function build<Made extends Element>(element: Made, attributes: Attributes, children: Child[]): Made {
  assign(element, attributes);
  fill(element, ...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const made = html("button", { type: "button", ...attributes }, ...children);
  // Unlike `disabled`, `aria-disabled` lets a button keep the focus when it has done all it can.
  made.onclick = () => {
    if (made.getAttribute("aria-disabled") !== "true") onClick();
  };
  return made;
}

/** Rewriting the same text would make a screen reader say it again. */
export function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Runs `action` only when `key` differs from the last one given. */
export function whenChanged(): (key: unknown, action: () => void) => void {
  let last: string | undefined;
  return (key, action) => {
    const now = JSON.stringify(key);
    if (now !== last) action();
    last = now;
  };
}
