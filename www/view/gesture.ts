/** Follows one pointer from its press to its release, and shares a finger's movement with the page's scrolling. */

export interface Gesture {
  /** Asked once, when the pointer has moved `dx` and `dy` pixels. A movement that is not claimed is the page's. */
  claims(dx: number, dy: number, event: PointerEvent): boolean;
  move?(event: PointerEvent): void;
  /** Ends a claimed gesture. There is no `release` if it was cancelled. */
  end(release?: PointerEvent): void;
}

/** A press that moves less than this is a tap. Browsers begin to scroll a little further on. */
const TAP_SLOP_PX = 8;
/** A browser sends the click of a release within this time. */
const CLICK_DELAY_MS = 100;

export class GestureTracker {
  readonly #surface: HTMLElement;
  #press: AbortController | undefined;
  #claimed: Gesture | undefined;
  #ignoreClicksUntil = 0;

  /** `begin` gives the gesture that a press on `surface` may become. */
  constructor(surface: HTMLElement, begin: (press: PointerEvent) => Gesture | undefined) {
    this.#surface = surface;
    surface.onpointerdown = (press) => {
      this.cancel();
      this.#press?.abort();
      this.#ignoreClicksUntil = 0;
      const gesture = press.isPrimary && press.button === 0 && begin(press);
      if (gesture) this.#follow(press, gesture);
    };
    // `touch-action` is fixed at the press, before the direction is known. Safari needs this listener by then.
    surface.addEventListener(
      "touchmove",
      (event) => {
        if (!this.#claimed) return;
        if (event.cancelable) event.preventDefault();
        event.stopPropagation();
      },
      { passive: false },
    );
    surface.addEventListener(
      "click",
      (event) => {
        if (event.timeStamp < this.#ignoreClicksUntil) event.stopPropagation();
      },
      true,
    );
  }

  /** Cancels a claimed gesture. Its release is still no click. */
  cancel(): void {
    this.#end();
  }

  #end(release?: PointerEvent): void {
    const gesture = this.#claimed;
    this.#claimed = undefined;
    gesture?.end(release);
  }

  #follow(press: PointerEvent, gesture: Gesture): void {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const page = this.#surface.ownerDocument;
    const on = (type: `pointer${"move" | "up" | "cancel"}`, listener: (event: PointerEvent) => void): void =>
      page.addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), options);
    let wasClaimed = false;
    this.#press = listening;

    on("pointermove", (event) => {
      const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (!wasClaimed && Math.hypot(dx, dy) >= TAP_SLOP_PX) {
        wasClaimed = this.#surface.isConnected && gesture.claims(dx, dy, event);
        if (wasClaimed) this.#claimed = gesture;
        else listening.abort();
      }
      if (!this.#claimed) return;
      // A slide deck would take the movement for a swipe of its own.
      event.stopPropagation();
      gesture.move?.(event);
    });
    on("pointerup", (event) => {
      listening.abort();
      if (wasClaimed) this.#ignoreClicksUntil = event.timeStamp + CLICK_DELAY_MS;
      this.#end(event);
    });
    on("pointercancel", () => {
      listening.abort();
      this.cancel();
    });
    page.addEventListener(
      "keydown",
      (event) => {
        if (event.key !== "Escape" || !this.#claimed) return;
        event.preventDefault();
        event.stopPropagation();
        this.cancel();
      },
      options,
    );
  }
}
