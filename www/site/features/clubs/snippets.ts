/** What a club pastes into its page. */
import { packText } from "../../../links/packed-text";
import type { Attributes } from "./design";

export interface Embed {
  attributes: Attributes;
  /** By the name that follows `--sinapsis-`. */
  colours: Attributes;
}

/** A line break is written as an entity too, since a page's editor would put a `<br>` or a `<p>` in its place. */
const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  '"': "&quot;",
  "<": "&lt;",
  ">": "&gt;",
  "\n": "&#10;",
};

function escaped(text: string): string {
  return text.replace(/[&"<>\n]/g, (sign) => ENTITIES[sign] ?? sign);
}

function tag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value ? [` ${key}="${escaped(value)}"`] : [],
  );
  return `<${name}${written.join("")}></${name}>`;
}

export function styleOf(colours: Attributes): string {
  return Object.entries(colours)
    .map(([name, value]) => `--sinapsis-${name}: ${value}`)
    .join("; ");
}

/** `site` is the address that the script is served from, or `null` if it is to stand beside the club's page. */
export function elementSnippet(embed: Embed, site: string | null): string {
  return `${tag("script", { src: site ? new URL("sinapsis.js", site).href : "sinapsis.js" })}\n${tag("sinapsis-game", { ...embed.attributes, name: embed.attributes.reveal ? "answer" : "", style: styleOf(embed.colours) })}`;
}

export const WEEKLY_SHORTCODE = "[sinapsis_weekly]";

/** A study is packed into letters and digits, which no editor changes. The plug-in's settings give the colours. */
export async function shortcode({ attributes }: Embed): Promise<string> {
  const { moves = "", mode } = attributes;
  const packed = /[^\w :-]/.test(moves) && { mode: mode || "play", moves: `#study=${await packText(moves)}` };
  const written = Object.entries({ ...attributes, ...packed }).map(
    ([name, value]) => value && ` ${name}="${value}"`,
  );
  return `[sinapsis${written.join("")} /]`;
}

/** A small phone's column, and the iframe's own width. */
export const FRAME_WIDTHS = [300, 480] as const;
/** What a page leaves beside its column on a phone. */
const MARGINS = 24;

/** The board's heights at `FRAME_WIDTHS`. */
export type Heights = [narrow: number, wide: number];

/** With no script to measure it, the height follows the window's width, as the board's does. */
function frameHeight([narrow, wide]: Heights): string {
  const slope = (wide - narrow) / (FRAME_WIDTHS[1] - FRAME_WIDTHS[0]);
  const base = narrow - slope * (FRAME_WIDTHS[0] + MARGINS);
  return slope > 0 ? `min(${wide}px, ${Math.round(base)}px + ${Math.round(100 * slope)}vw)` : `${narrow}px`;
}

/** An iframe cannot see the page's language, so it is given `lang` unless one is chosen. */
export function frameSnippet(
  { attributes, colours }: Embed,
  heights: Heights,
  site: string,
  lang: string,
): string {
  const encoded = (values: Attributes): string =>
    new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString();
  // A server refuses a long query, and never sees the fragment.
  const { moves = "", ...others } = attributes;
  const [query, fragment] = [
    encoded({ ...others, lang: others.lang || lang, ...colours }),
    encoded({ moves }),
  ];
  const src = new URL("embed.html", site).href + (query && `?${query}`) + (fragment && `#${fragment}`);
  return tag("iframe", {
    src,
    title: "Sinapsis",
    width: String(FRAME_WIDTHS[1]),
    height: String(Math.max(...heights)),
    style: `max-width: 100%; height: ${frameHeight(heights)}; border: 0`,
  });
}
