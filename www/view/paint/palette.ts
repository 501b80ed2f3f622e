/** The colours that the painter uses. Each is also a private CSS variable, `--_` and its name. */

/** The fills of tiles and marks. Each has an `on-` colour for what is drawn on it. */
export const FILLS = ["first", "second", "shared", "accent", "win"] as const;
export const THEME_COLOURS = [...FILLS, "board", "cell", "muted", "edge"] as const;

/** Theme colours as drawn on the frame or on a cell, with the WCAG contrast ratio that each must reach there. */
export const FOREGROUNDS = [
  ["muted-on-board", "muted", "board", 4.5],
  ["muted-on-cell", "muted", "cell", 4.5],
  ["accent-on-cell", "accent", "cell", 3],
] as const;

export type Fill = (typeof FILLS)[number];
export type Palette = Record<
  (typeof THEME_COLOURS)[number] | `on-${Fill}` | (typeof FOREGROUNDS)[number][0],
  string
>;

const NAMES = [...THEME_COLOURS, ...FILLS.map((fill) => `on-${fill}`), ...FOREGROUNDS.map(([name]) => name)];

/** For SVG, which then follows the theme by itself. */
export const LIVE_PALETTE = Object.fromEntries(NAMES.map((name) => [name, `var(--_${name})`])) as Palette;
