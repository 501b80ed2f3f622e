/** The page for an `<iframe>`: its query gives the element's attributes and colours. */
import { ATTRIBUTES } from "../element/attributes";
import styles from "./embed.css?inline";
import { PROPERTIES } from "./properties";

const element = document.querySelector("sinapsis-game") as HTMLElement;

/**
 * A colour's `#` would end the query, so it may be left out; `&accent=#c00`, written anyway, is mended. A study
 * comes in the fragment, as `#moves=…`, since servers refuse a long query.
 */
const query = new URLSearchParams(location.search + location.hash.replace(/^#(?=[a-z-]+=)/i, "&"));

for (const [key, value] of query) {
  // Some editors leave `&amp;` in an address.
  const name = key
    .trim()
    .toLowerCase()
    .replace(/^amp;/, "")
    .replace(/^(--)?sinapsis-/, "");
  if ((ATTRIBUTES as readonly string[]).includes(name)) element.setAttribute(name, value);
  if (!(PROPERTIES as readonly string[]).includes(name)) continue;
  const [kind, css] =
    name === "max-width"
      ? [name, value.replace(/^\d+$/, "$&px")]
      : ["color", value.trim().replace(/^[\da-f]{3,8}$/i, "#$&")];
  if (CSS.supports(kind, css)) document.documentElement.style.setProperty(`--sinapsis-${name}`, css);
}

// The frame is painted all over in the card's colour: where it is left clear, a dark page makes it white.
const isDark = element.getAttribute("theme")?.trim().toLowerCase() === "dark";
document.documentElement.dataset.theme = isDark ? "dark" : "light";
document.documentElement.lang = element.getAttribute("lang") ?? navigator.language;
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [sheet];
