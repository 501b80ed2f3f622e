/** Keeps the keys that the board uses from the page, which may have shortcuts of its own. */

/** The keys that the browser's own controls act on, by their `type`. */
const NATIVE_KEYS: Record<string, RegExp> = {
  button: /^(Enter| )$/,
  radio: /^(Arrow| )/,
  range: /^(Arrow|Page|Home|End)/,
  "select-one": /^(Arrow|Page|Home|End|Enter|.$)/,
};

function isUsed({ defaultPrevented, altKey, ctrlKey, metaKey, key, target }: KeyboardEvent): boolean {
  if (defaultPrevented) return true;
  return (
    !(altKey || ctrlKey || metaKey) && NATIVE_KEYS[(target as HTMLInputElement).type]?.test(key) === true
  );
}

/**
 * A key is used if a listener inside `root` prevents its default, or a native control acts on it. `intercept`
 * is offered each key before them, and returns whether it has taken it.
 */
export function containKeys(root: HTMLElement, intercept: (event: KeyboardEvent) => boolean): void {
  const held = new Set<string>();
  const stopIfUsed = (event: KeyboardEvent): void => {
    if (!isUsed(event)) return void held.delete(event.code);
    held.add(event.code);
    event.stopPropagation();
  };
  root.addEventListener(
    "keydown",
    (event) => {
      if (!intercept(event)) return;
      event.preventDefault();
      stopIfUsed(event);
    },
    true,
  );
  root.onkeydown = stopIfUsed;
  // Some slide decks act when a key is typed or released.
  root.onkeypress = root.onkeyup = (event) => {
    if (held.has(event.code)) event.stopPropagation();
    if (event.type === "keyup") held.delete(event.code);
  };
}
