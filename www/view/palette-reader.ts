/**
 * Reads the theme's colours for the canvas. CSS has no event for a changed custom property, so each
 * colour is worn by a hidden swatch whose one-step transition ends whenever it changes.
 */
import { html } from "./markup";
import { COLOURS, GROUNDS, type Palette } from "./paint/palette";

const [LIGHT_INK, DARK_INK] = ["#fff", "#1f1a12"];
const inks = new Map<string, string>();
const MAX_INKS = 200;

/** The ink that reads better on `colour`. A canvas turns any CSS colour space into sRGB. */
function inkFor(colour: string): string {
  const known = inks.get(colour);
  if (known) return known;
  let channels = /^rgba?\((\d+), (\d+), (\d+)/.exec(colour)?.slice(1).map(Number);
  const context = channels ? null : html("canvas", { width: 1, height: 1 }).getContext("2d");
  if (context) {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    channels = [...context.getImageData(0, 0, 1, 1).data];
  }
  const [red = 0, green = 0, blue = 0] = (channels ?? []).map((value) => (value / 255) ** 2.2);
  const ink = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 ? DARK_INK : LIGHT_INK;
  if (inks.size >= MAX_INKS) inks.clear();
  inks.set(colour, ink);
  return ink;
}

export class PaletteReader {
  readonly node = html("div", { class: "swatches", "aria-hidden": "true" });
  readonly #themed: HTMLElement;

  /** The inks are written on `themed` as variables, for the text and SVG inside it. */
  constructor(themed: HTMLElement, onChange: () => void) {
    this.#themed = themed;
    for (const name of COLOURS) this.node.appendChild(html("i")).style.color = `var(--_${name})`;
    this.node.addEventListener("transitionend", onChange);
  }

  read(): Palette {
    const worn = [...this.node.children].map((swatch) => getComputedStyle(swatch).color);
    const palette = Object.fromEntries(COLOURS.map((name, i) => [name, worn[i]])) as Palette;
    for (const ground of GROUNDS) {
      palette[`on-${ground}`] = inkFor(palette[ground]);
      this.#themed.style.setProperty(`--_on-${ground}`, palette[`on-${ground}`]);
    }
    return palette;
  }
}
