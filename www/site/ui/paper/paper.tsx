/** A sheet that fits both A4 and Letter inside margins of 12 mm, and the greys that are printed on it. */
import type { ComponentChildren, JSX } from "preact";
import type { Palette } from "../../../view/paint/palette";
import type { Box, Shape } from "../../../view/paint/shapes";
import { Picture } from "../dom";
import { useStyles } from "../use-styles";
import paperCss from "./paper.css?inline";

/** The space under a sheet's heading, in millimetres. paper.css gives the sheet this width. */
export const PRINT_AREA = { width: 184, height: 226 };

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
  "muted-on-board": "#000",
  "muted-on-cell": "#000",
  "accent-on-cell": "#000",
  "on-accent": "#fff",
  "on-win": "#fff",
  "on-first": "#fff",
  "on-second": "#000",
  "on-shared": "#000",
};

export function inPages<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
}

/** Holds a page's sheets, which are all of it that prints. `css` styles what is on them. */
export function Sheets({ css, children }: { css: string; children: ComponentChildren }): JSX.Element {
  useStyles(paperCss + css);
  return <div class="sheets">{children}</div>;
}

export function Paper({
  title,
  note,
  isFlowing,
  children,
}: {
  title: string;
  note: string;
  /** It runs on over as many pages as it needs. */
  isFlowing?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <article class={isFlowing ? "paper flowing" : "paper"}>
      <div class="heading">
        <h2>{title}</h2>
        <span>{note}</span>
      </div>
      {children}
    </article>
  );
}

/** A picture printed at an exact size. `scale` is in millimetres to a unit. */
export function ToScale({ box, shapes, scale }: { box: Box; shapes: Shape[]; scale: number }): JSX.Element {
  const style = { width: `${box.width * scale}mm`, height: `${box.height * scale}mm` };
  return <Picture box={box} shapes={shapes} class="picture exact" style={style} />;
}
