/**
 * The canvas: kept sharp at any size and zoom, painted at most once a frame, and still when idle. The same
 * shapes stand in as SVG on paper, and where the page cannot afford the pixels.
 */
import { isSameGame } from "../engine/positions";
import type { Cell } from "../engine/values";
import type { Scene } from "../play/view-model";
import { allocateCanvas, releaseCanvas } from "./canvas-budget";
import { html } from "./markup";
import { FLIGHT_MS, SPARK_MS } from "./motion";
import { drawShapes } from "./paint/canvas-renderer";
import { cellsBox } from "./paint/geometry";
import { paintCells } from "./paint/painter";
import { LIVE_PALETTE, type Palette } from "./paint/palette";
import type { Box } from "./paint/shapes";
import { picture } from "./paint/svg-renderer";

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
  #isOnScreen = false;
  #isPrinting = false;
  #standIn: SVGElement | undefined;

  constructor(readPalette: () => Palette) {
    this.#readPalette = readPalette;
    this.node.addEventListener("contextrestored", () => this.repaint());
  }

  /** Follows size, zoom, pixel ratio and scrolling until `signal` aborts. */
  watch(signal: AbortSignal): void {
    // Painting here, and not a frame later, keeps a resized canvas from showing stretched.
    const observer = new ResizeObserver(([entry]) => {
      this.#covers = entry?.devicePixelContentBoxSize?.[0];
      this.#paint();
    });
    const isExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.node, { box: isExact ? "device-pixel-content-box" : "content-box" });
    const visibility = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)?.isIntersecting === true;
      this.repaint();
    });
    visibility.observe(this.node);
    const followRatio = (): void => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", followRatio, { signal, once: true });
      this.repaint();
    };
    this.#watching = true;
    followRatio();
    visualViewport?.addEventListener("resize", () => this.repaint(), { signal });
    // A page may have other colours for print, which need other inks.
    matchMedia("print").addEventListener("change", () => this.#readPalette(), { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      visibility.disconnect();
      releaseCanvas(this.node);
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

  /** Paints at once, since no frame comes between `beforeprint` and the print. */
  setPrinting(isPrinting: boolean): void {
    this.#isPrinting = isPrinting;
    this.#paint();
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
    const density = (seen * devicePixelRatio) / box.width;
    // A box that starts between two pixels may cover one more or one less than its size suggests.
    const { inlineSize: width = 0, blockSize: height = 0 } = this.#covers ?? {};
    if (Math.abs(width - box.width * density) < 1) return { width, height };
    return { width: Math.round(box.width * density), height: Math.round(box.height * density) };
  }

  #paint(): void {
    const { node } = this;
    const scene = this.#scene;
    const palette = this.#readPalette();
    this.#standIn?.remove();
    this.#standIn = undefined;
    if (!scene || (node.clientWidth === 0 && !this.#isPrinting)) {
      releaseCanvas(node);
      return;
    }
    const box = cellsBox(scene.position);
    const size = this.#pixels(box);
    const spark = Math.min(1, (performance.now() - this.#placedAt - FLIGHT_MS) / SPARK_MS);
    const moment = this.#isPrinting ? {} : { pointed: this.#pointed, spark };
    const context =
      !this.#isPrinting && allocateCanvas(node, size, this.#isOnScreen) && node.getContext("2d");
    if (context) {
      const density = size.width / box.width;
      context.setTransform(density, 0, 0, density, 0, 0);
      context.clearRect(0, 0, box.width, size.height / density);
      drawShapes(context, paintCells(scene, palette, { ...moment, density }));
    } else {
      releaseCanvas(node);
      this.#standIn = picture(box, paintCells(scene, LIVE_PALETTE, moment));
      node.before(this.#standIn);
    }
    if (spark < 1) this.repaint();
  }
}
