/** The canvas: kept sharp at any size and zoom, painted at most once a frame, and still when idle. */
import { isSameGame } from "../engine/positions";
import type { Cell } from "../engine/values";
import type { Scene } from "../play/view-model";
import { html } from "./markup";
import { FLIGHT_MS, SPARK_MS } from "./motion";
import { drawShapes } from "./paint/canvas-renderer";
import { cellsBox } from "./paint/geometry";
import { paintCells } from "./paint/painter";
import type { Palette } from "./paint/palette";
import type { Box } from "./paint/shapes";

/** Phones refuse a canvas that is much larger. */
const MAX_PIXELS = 4096;

export class BoardCanvas {
  readonly node = html("canvas", { "aria-hidden": "true" });
  readonly #readPalette: () => Palette;
  #scene: Scene | null = null;
  #pointed: Cell | null = null;
  #placedAt = Number.NEGATIVE_INFINITY;
  /** The device pixels that the canvas covers, where the browser tells. */
  #covers: ResizeObserverSize | undefined;
  #frame = 0;
  #watching = false;

  constructor(readPalette: () => Palette) {
    this.#readPalette = readPalette;
    this.node.addEventListener("contextrestored", () => this.repaint());
  }

  /** Follows size, zoom and pixel ratio until `signal` aborts. */
  watch(signal: AbortSignal): void {
    // Painting here, and not a frame later, keeps a resized canvas from showing stretched.
    const observer = new ResizeObserver(([entry]) => {
      this.#covers = entry?.devicePixelContentBoxSize?.[0];
      this.#paint();
    });
    const isExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.node, { box: isExact ? "device-pixel-content-box" : "content-box" });
    const followRatio = (): void => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", followRatio, { signal, once: true });
      this.repaint();
    };
    this.#watching = true;
    followRatio();
    visualViewport?.addEventListener("resize", () => this.repaint(), { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
      this.#watching = false;
    });
  }

  /** With `placed`, the last tile is left out while it flies in, and then sends its spark. */
  show(scene: Scene, placed: boolean): void {
    if (!this.#scene || !isSameGame(scene.position.record, this.#scene.position.record)) {
      this.#placedAt = placed ? performance.now() : Number.NEGATIVE_INFINITY;
    }
    this.#scene = scene;
    this.repaint();
  }

  point(cell: Cell | null): void {
    if (cell === this.#pointed) return;
    this.#pointed = cell;
    this.repaint();
  }

  repaint(): void {
    if (!this.#watching || this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  /** One pixel for each that is seen, so that neither a scaled ancestor nor a pinch blurs the picture. */
  #pixels(box: Box): { width: number; height: number } {
    const { node } = this;
    const seen =
      Math.max(node.getBoundingClientRect().width, node.clientWidth) * (visualViewport?.scale ?? 1);
    const density = Math.min(
      (seen * devicePixelRatio) / box.width,
      MAX_PIXELS / Math.max(box.width, box.height),
    );
    // A box that starts between two pixels may cover one more or one less than its size suggests.
    const { inlineSize: width = 0, blockSize: height = 0 } = this.#covers ?? {};
    if (Math.abs(width - box.width * density) < 1) return { width, height };
    return { width: Math.round(box.width * density), height: Math.round(box.height * density) };
  }

  #paint(): void {
    const { node } = this;
    const palette = this.#readPalette();
    const context = node.clientWidth > 0 && node.getContext("2d");
    if (!this.#scene || !context) return;
    const box = cellsBox(this.#scene.position);
    const size = this.#pixels(box);
    if (node.width !== size.width || node.height !== size.height) Object.assign(node, size);
    const density = size.width / box.width;
    const spark = Math.min(1, (performance.now() - this.#placedAt - FLIGHT_MS) / SPARK_MS);
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, box.width, size.height / density);
    drawShapes(context, paintCells(this.#scene, palette, { pointed: this.#pointed, spark, density }));
    if (spark < 1) this.repaint();
  }
}
