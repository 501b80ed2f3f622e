/** The page for an `<iframe>`: its query gives the element's attributes and colours, and its fragment may be a link's. */
import { ATTRIBUTES } from "../element/attributes";
import { linkedMode, namesBoard, parseFragment } from "../links/fragment";
import styles from "./embed.css?inline";
import { PROPERTIES } from "./properties";

/** What a link names when it is for a page of the site, or for its server. */
const SITE_NAMES = ["page", "live", "handin", "card", "desk"];

const element = document.querySelector("sinapsis-game") as HTMLElement;

/**
 * A colour's `#` would end the query, so it may be left out; `&accent=#c00`, written anyway, is mended. A study
 * comes in the fragment, as `#moves=…`, since servers refuse a long query.
 */
const query = new URLSearchParams(location.search + location.hash.replace(/^#(?=[a-z-]+=)/i, "&"));

// First, so that a browser that is too old for the rest says so in this language.
if (query.has("lang")) element.lang = query.get("lang") as string;

// Any link of the site's works with `embed.html` before its `#`. One that is to no board is for the site itself.
const linked = parseFragment(location.hash);
const isPacked = ["game", "study", "set"].some((name) => linked[name]);
if (!namesBoard(linked) && SITE_NAMES.some((name) => linked[name])) location.replace(`./${location.hash}`);
addEventListener("hashchange", () => location.reload());

for (const [key, value] of query) {
  // Some editors leave `&amp;` in an address.
  const name = key
    .trim()
    .toLowerCase()
    .replace(/^amp;/, "")
    .replace(/^(--)?sinapsis-/, "");
  // The board reads a link's own attributes, such as the `tile` that goes with its `line`.
  const isLinks = isPacked && name in linked && name !== "lang" && name !== "theme";
  if ((ATTRIBUTES as readonly string[]).includes(name) && !isLinks) element.setAttribute(name, value);
  if (!(PROPERTIES as readonly string[]).includes(name)) continue;
  const [kind, css] =
    name === "max-width"
      ? [name, value.replace(/^\d+$/, "$&px")]
      : ["color", value.trim().replace(/^[\da-f]{3,8}$/i, "#$&")];
  if (CSS.supports(kind, css)) document.documentElement.style.setProperty(`--sinapsis-${name}`, css);
}

if (isPacked) element.setAttribute("moves", location.hash);
else if (linked.puzzle && !element.hasAttribute("mode")) element.setAttribute("mode", linkedMode(linked));

// The frame is painted all over in the card's colour: where it is left clear, a dark page makes it white.
const isDark = element.getAttribute("theme")?.trim().toLowerCase() === "dark";
document.documentElement.dataset.theme = isDark ? "dark" : "light";
document.documentElement.lang = element.getAttribute("lang") ?? navigator.language;
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [sheet];
