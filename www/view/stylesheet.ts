import rules from "./styles/element.css?inline";

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A constructed sheet belongs to one document, so this is called again when a board moves to another. */
export function applyStyles(root: ShadowRoot): void {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  const styles = sheets.get(page) ?? new page.defaultView.CSSStyleSheet();
  if (!sheets.has(page)) styles.replaceSync(rules);
  sheets.set(page, styles);
  root.adoptedStyleSheets = [styles];
}
