/** Limits the memory that the canvases of all the boards on a page hold between them. */

/** At four bytes to a pixel, 92 MB. */
const MAX_PIXELS = 23e6;
/** Boards out of sight leave most of it to those in sight. Frames cannot share a count, so there they get none. */
const MAX_OFF_SCREEN_PIXELS = 6e6;
/** Phones refuse a canvas that is much larger. */
const MAX_SIDE = 4096;

let pixelsHeld = 0;
const held = new WeakMap<HTMLCanvasElement, number>();

function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  pixelsHeld += width * height - (held.get(canvas) ?? 0);
  held.set(canvas, width * height);
  // Setting a size clears and reallocates the canvas, even if it is the same.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

export function releaseCanvas(canvas: HTMLCanvasElement): void {
  resize(canvas, 0, 0);
}

/** Gives `canvas` this size if the page can afford it, and says whether it could. */
export function allocateCanvas(
  canvas: HTMLCanvasElement,
  { width, height }: { width: number; height: number },
  isOnScreen: boolean,
): boolean {
  const limit = isOnScreen ? MAX_PIXELS : self === top ? MAX_OFF_SCREEN_PIXELS : 0;
  const total = pixelsHeld - (held.get(canvas) ?? 0) + width * height;
  const fits = total <= limit && Math.max(width, height) <= MAX_SIDE;
  if (fits) resize(canvas, width, height);
  return fits;
}
