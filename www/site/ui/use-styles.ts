import { useLayoutEffect, useMemo } from "preact/hooks";

/** Applies a feature's own style sheet for as long as the component is shown. */
export function useStyles(rules: string): void {
  // While rendering, since the effects of its children, which may measure or scroll, run before its own.
  const sheet = useMemo(() => {
    const made = new CSSStyleSheet();
    made.replaceSync(rules);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, made];
    return made;
  }, [rules]);
  useLayoutEffect(
    () => () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    },
    [sheet],
  );
}
