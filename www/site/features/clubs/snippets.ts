/** What a club pastes into its page. */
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
  return `${tag("script", { src: site ? new URL("sinapsis.js", site).href : "sinapsis.js" })}\n${tag("sinapsis-game", { ...embed.attributes, style: styleOf(embed.colours) })}`;
}

export function frameSnippet({ attributes, colours }: Embed, height: number, site: string): string {
  const encoded = (values: Attributes): string =>
    new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString();
  // A server refuses a long query, and never sees the fragment.
  const { moves = "", ...others } = attributes;
  const [query, fragment] = [encoded({ ...others, ...colours }), encoded({ moves })];
  const src = new URL("embed.html", site).href + (query && `?${query}`) + (fragment && `#${fragment}`);
  return tag("iframe", {
    src,
    title: "Sinapsis",
    width: "480",
    height: String(height),
    style: "max-width: 100%; border: 0",
  });
}
