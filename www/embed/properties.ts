/** The `--sinapsis-*` properties that an address may set. */
export const PROPERTIES = [
  "background",
  "text",
  "muted",
  "board",
  "cell",
  "first",
  "second",
  "shared",
  "accent",
  "win",
  "button",
  "max-width",
] as const;
