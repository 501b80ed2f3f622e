/** What a club pastes into its page. */
import { addressOf, type Params } from "../links";

export interface Design {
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

export function styleOf({ colours }: Design): string {
  return Object.entries(colours)
    .map(([name, value]) => `--sinapsis-${name}: ${value}`)
    .join("; ");
}

export function elementSnippet(design: Design): string {
  return `${tag("script", { src: addressOf("sinapsis.js") })}\n${tag("sinapsis-game", { ...design.attributes, style: styleOf(design) })}`;
}

export function frameSnippet({ attributes, colours }: Design, height: number): string {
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
