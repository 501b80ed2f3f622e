/** The colours that the painter uses. Each is also a private CSS variable, `--_` and its name. */

/** Colours that something is written on. Each has an ink that can be read on it. */
export const GROUNDS = ["first", "second", "shared", "accent", "win"] as const;
export const COLOURS = [...GROUNDS, "board", "cell", "muted", "edge"] as const;

export type Ground = (typeof GROUNDS)[number];
export type Palette = Record<(typeof COLOURS)[number] | `on-${Ground}`, string>;

const NAMES = [...COLOURS, ...GROUNDS.map((ground) => `on-${ground}`)];

/** For SVG, which then follows the theme by itself. */
export const LIVE_PALETTE = Object.fromEntries(NAMES.map((name) => [name, `var(--_${name})`])) as Palette;
