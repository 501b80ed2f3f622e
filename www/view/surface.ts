/** The canvas: kept sharp at any size and zoom, painted at most once a frame, and still when idle. */
import type { Cell } from "../engine/values";
import type { Scene } from "../play/screen";
import { html } from "./markup";
import { FLIGHT_MS, SPARK_MS } from "./motion";
import { drawShapes } from "./paint/canvas-pen";
import { cellsBox } from "./paint/geometry";
import { paintCells } from "./paint/painter";
import type { Palette } from "./paint/palette";

/** Phones refuse a canvas that is much larger. */
const MOST_PIXELS = 4096;

export class Surface {
  readonly node = html("canvas", { "aria-hidden": "true" });
  readonly #readPalette: () => Palette;
  #scene: Scene | null = null;
  #pointed: Cell | null = null;
  #placedAt = Number.NEGATIVE_INFINITY;
  #frame = 0;
  #watching = false;

  constructor(readPalette: () => Palette) {
    this.#readPalette = readPalette;
    this.node.addEventListener("contextrestored", () => this.repaint());
  }

  /** Follows size, zoom and pixel ratio until `signal` aborts. */
  watch(signal: AbortSignal): void {
    // Painting here, and not a frame later, keeps a resized canvas from showing stretched.
    const observer = new ResizeObserver(() => this.#paint());
    observer.observe(this.node);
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
    if (scene.position.record !== this.#scene?.position.record) {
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

  #paint(): void {
    const { node } = this;
    const palette = this.#readPalette();
    // The box as it is seen, so that a scaled ancestor or a pinch does not blur the picture.
    const seen =
      Math.max(node.getBoundingClientRect().width, node.clientWidth) * (visualViewport?.scale ?? 1);
    const context = seen > 0 && node.getContext("2d");
    if (!this.#scene || !context) return;
    const box = cellsBox(this.#scene.position);
    const width = Math.min(
      Math.round(Math.max(seen, node.clientWidth) * devicePixelRatio),
      (MOST_PIXELS * box.width) / Math.max(box.width, box.height),
    );
    const density = Math.floor(width) / box.width;
    const size = { width: Math.floor(width), height: Math.round(box.height * density) };
    if (node.width !== size.width || node.height !== size.height) Object.assign(node, size);
    const spark = Math.min(1, (performance.now() - this.#placedAt - FLIGHT_MS) / SPARK_MS);
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, box.width + 1, box.height + 1);
    drawShapes(context, paintCells(this.#scene, palette, { pointed: this.#pointed, spark, density }));
    if (spark < 1) this.repaint();
  }
}
