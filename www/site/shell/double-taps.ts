/** Keeps the second tap of a double tap from acting on whatever the first one put under the finger. */

const MAX_GAP_MS = 400;
const MAX_DISTANCE = 24;

const controlOf = (event: Event): Element | undefined =>
  event
    .composedPath()
    .find(
      (node): node is Element =>
        node instanceof Element && node.matches("button, a, label, summary, [role=gridcell]"),
    );
const isCell = (control?: Element): boolean => control?.getAttribute("role") === "gridcell";

export function guardDoubleTaps(): void {
  let first: { x: number; y: number; time: number; control: Element; label: string | null } | null = null;
  /** Whether the press that is going on is such a second tap. */
  let isStray = false;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const isOnAnother = (event: MouseEvent): boolean => {
    const control = controlOf(event);
    if (!first || (control === first.control && control.textContent === first.label)) return false;
    const distance = Math.hypot(event.clientX - first.x, event.clientY - first.y);
    return distance < MAX_DISTANCE && event.timeStamp - first.time < MAX_GAP_MS;
  };
  const onPress = (event: PointerEvent): void => {
    // A mouse says at its click whether that was a double one, which is too late for the board.
    isStray = isOnAnother(event) && (event.pointerType !== "mouse" || isCell(controlOf(event)));
    if (isStray) swallow(event);
  };
  const onClick = (event: MouseEvent): void => {
    // A keyboard's or a screen reader's click counts no taps.
    if (event.detail === 0) return;
    if (isStray || (event.detail > 1 && isOnAnother(event))) {
      swallow(event);
      return;
    }
    const control = controlOf(event);
    first =
      control?.matches("button, a") && !isCell(control)
        ? { x: event.clientX, y: event.clientY, time: event.timeStamp, control, label: control.textContent }
        : null;
  };
  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", (event) => isStray && swallow(event), true);
  addEventListener("click", onClick, true);
}
