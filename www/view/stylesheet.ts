/** The element's styles, as a sheet that no Content-Security-Policy objects to and all boards share. */
import { html } from "./markup";
import buttons from "./styles/buttons.css";
import colours from "./styles/colours.css";
import controls from "./styles/controls.css";
import fields from "./styles/fields.css";
import layout from "./styles/layout.css";
import sheet from "./styles/sheet.css";
import theme from "./styles/theme.css";

const CSS = colours + theme + layout + buttons + controls + fields + sheet;
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A constructed sheet belongs to one document, so this is called again when a board moves to another. */
export function applyStyles(root: ShadowRoot): void {
  const page = root.ownerDocument;
  if (!root.adoptedStyleSheets) {
    if (!root.querySelector("style")) root.append(html("style", {}, CSS));
    return;
  }
  if (!page.defaultView) return;
  const styles = sheets.get(page) ?? new page.defaultView.CSSStyleSheet();
  if (!sheets.has(page)) styles.replaceSync(CSS);
  sheets.set(page, styles);
  root.adoptedStyleSheets = [styles];
}
