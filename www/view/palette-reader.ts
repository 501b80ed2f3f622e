/**
 * Reads the theme's colours for the canvas. CSS has no event for a changed custom property, so each
 * is the `color` of a hidden probe element, whose one-step transition ends whenever it changes.
 */
import { html } from "./markup";
import { textColourOn, withContrast } from "./paint/contrast";
import { FILLS, FOREGROUNDS, type Palette, THEME_COLOURS } from "./paint/palette";

export class PaletteReader {
  readonly node = html("div", { class: "colour-probes", "aria-hidden": "true" });
  readonly #root: HTMLElement;

  /** The derived colours are set on `root` as variables, for the text and SVG inside it. */
  constructor(root: HTMLElement, onChange: () => void) {
    this.#root = root;
    for (const name of THEME_COLOURS) this.node.appendChild(html("i")).style.color = `var(--_${name})`;
    this.node.addEventListener("transitionend", onChange);
  }

  read(): Palette {
    const computed = [...this.node.children].map((probe) => getComputedStyle(probe).color);
    const palette = Object.fromEntries(THEME_COLOURS.map((name, i) => [name, computed[i]])) as Palette;
    const derive = (name: keyof Palette, colour: string): void => {
      palette[name] = colour;
      this.#root.style.setProperty(`--_${name}`, colour);
    };
    for (const fill of FILLS) derive(`on-${fill}`, textColourOn(palette[fill]));
    for (const [name, colour, background, minRatio] of FOREGROUNDS)
      derive(name, withContrast(palette[colour], palette[background], minRatio));
    return palette;
  }
}
