/** What a club pastes into its page. */
import { addressOf, type Params } from "../links";

export interface Embed {
  attributes: Params;
  /** By the name that follows `--sinapsis-`. */
  colours: Params;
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

function tag(name: string, attributes: Params): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value ? [` ${key}="${escaped(value)}"`] : [],
  );
  return `<${name}${written.join("")}></${name}>`;
}

export function styleOf(colours: Params): string {
  return Object.entries(colours)
    .map(([name, value]) => `--sinapsis-${name}: ${value}`)
    .join("; ");
}

export function elementSnippet(embed: Embed): string {
  return `${tag("script", { src: addressOf("sinapsis.js") })}\n${tag("sinapsis-game", { ...embed.attributes, style: styleOf(embed.colours) })}`;
}

export function frameSnippet({ attributes, colours }: Embed, height: number): string {
  const encoded = (params: Params): string =>
    new URLSearchParams(Object.entries(params).filter(([, value]) => value)).toString();
  // A server refuses a long query, and never sees the fragment.
  const { moves = "", ...others } = attributes;
  const [query, fragment] = [encoded({ ...others, ...colours }), encoded({ moves })];
  const src = addressOf("embed.html") + (query && `?${query}`) + (fragment && `#${fragment}`);
  return tag("iframe", {
    src,
    title: "Sinapsis",
    width: "480",
    height: String(height),
    style: "max-width: 100%; border: 0",
  });
}
