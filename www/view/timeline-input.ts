/** Stepping through a timeline by key and by swipe. */
import type { TimelineModel } from "../play/view-model";
import type { Gesture } from "./gesture";

const MIN_SWIPE_PX = 30;

/** The tile that a key asks for, if it is one that steps. */
export function tileForKey(event: KeyboardEvent, { shown, moves }: TimelineModel): number | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return undefined;
  return { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: moves.length }[event.key];
}

/** A swipe to the left steps forward, as it turns a page. On a pinched page it pans instead. */
export function swipe(press: PointerEvent, step: (tiles: number) => void): Gesture {
  return {
    claims: (dx, dy) =>
      press.pointerType !== "mouse" && Math.abs(dx) > Math.abs(dy) && (visualViewport?.scale ?? 1) <= 1,
    end(release) {
      const dx = (release ?? press).clientX - press.clientX;
      if (Math.abs(dx) >= MIN_SWIPE_PX) step(-Math.sign(dx));
    },
  };
}
