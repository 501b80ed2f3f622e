/** A sheet that fits both A4 and Letter inside margins of 12 mm, and the greys that are printed on it. */
import { type Child, html } from "../../view/markup";
import type { Palette } from "../../view/paint/palette";
import type { Box, Shape } from "../../view/paint/shapes";
import { picture } from "../../view/paint/svg-renderer";

/** The room under a sheet's heading, in millimetres. styles/paper.css gives the sheet this width. */
export const ROOM = { width: 184, height: 226 };

export const INK: Palette = {
  board: "#fff",
  cell: "#fff",
  edge: "#000",
  muted: "#000",
  accent: "#000",
  win: "#000",
  first: "#3a3a3a",
  second: "#fff",
  shared: "#ddd",
  "on-accent": "#fff",
  "on-win": "#fff",
  "on-first": "#fff",
  "on-second": "#000",
  "on-shared": "#000",
};

export function sheet(title: string, note: string, ...content: Child[]): HTMLElement {
  return html(
    "article",
    { class: "paper" },
    html("div", { class: "heading" }, html("h2", {}, title), html("span", {}, note)),
    ...content,
  );
}

/** A picture printed at an exact size. */
export function toScale(box: Box, shapes: Shape[], millimetresPerUnit: number): SVGSVGElement {
  const made = picture(box, shapes, "picture exact");
  made.style.width = `${box.width * millimetresPerUnit}mm`;
  made.style.height = `${box.height * millimetresPerUnit}mm`;
  return made;
}
