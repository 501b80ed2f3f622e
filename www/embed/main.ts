/** The page for an `<iframe>`: its query gives the element's attributes and colours. */
import { ATTRIBUTES } from "../element/attributes";
import { PROPERTIES } from "./properties";

const element = document.querySelector("sinapsis-game") as HTMLElement;

/** A colour's `#` would end the query, so it may be left out; `&accent=#c00`, written anyway, is mended. */
const query = new URLSearchParams(location.search + location.hash);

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
  if (CSS.supports(kind, css)) element.style.setProperty(`--sinapsis-${name}`, css);
}

document.body.style.margin = "0";
document.documentElement.lang = element.getAttribute("lang") ?? navigator.language;
