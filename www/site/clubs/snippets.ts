/** What a club pastes into its page. */
import { addressOf, type Params } from "../links";

export interface Embed {
  attributes: Params;
  /** By the name that follows `--sinapsis-`. */
  colours: Params;
}

function tag(name: string, attributes: Params): string {
  const escaped = (text: string): string =>
    text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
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
  const query = new URLSearchParams(
    Object.entries({ ...attributes, ...colours }).filter(([, value]) => value),
  ).toString();
  const src = addressOf("embed.html") + (query && `?${query}`);
  return tag("iframe", {
    src,
    title: "Sinapsis",
    width: "480",
    height: String(height),
    style: "max-width: 100%; border: 0",
  });
}
