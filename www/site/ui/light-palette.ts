/** The light theme's colours, whichever theme the site is in. */
import { html } from "../../view/markup";
import type { Palette } from "../../view/paint/palette";
import { PaletteReader } from "../../view/palette-reader";

export function lightPalette(): Palette {
  const holder = document.body.appendChild(html("div", { class: "colour-probes" }));
  const reader = new PaletteReader(holder, () => {});
  holder.append(reader.node);
  const palette = reader.read();
  holder.remove();
  return palette;
}
