/** Finds the language that an element should speak. */
import { chooseLanguage, type Language } from "../messages/language";

/** The nearest `lang` above `element`, looking out of any shadow trees that hold it. */
function inheritedTag(element: Element): string | null {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? parent.getAttribute("lang") || inheritedTag(parent) : null;
}

export function languageOf(element: Element): Language {
  return chooseLanguage(element.getAttribute("lang"), inheritedTag(element));
}

/** Calls `onChange` when a `lang` on the page changes, until `signal` aborts. */
export function watchLanguage(element: Element, onChange: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(onChange);
  for (const root of new Set([element.ownerDocument, element.getRootNode()])) {
    observer.observe(root, { attributeFilter: ["lang"], subtree: true });
  }
  signal.addEventListener("abort", () => observer.disconnect());
}
