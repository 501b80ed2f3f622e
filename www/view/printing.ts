/** Follows the printing of the page, and turns a dark board light for it. */

/** Whether `root` has light text, whether from the dark theme or from the page's own colours. */
function isDark(root: HTMLElement): boolean {
  const [, green] = getComputedStyle(root).color.match(/[\d.]+/g) ?? [];
  return Number(green) > 128;
}

/** `onChange` is called once the colours are in place, which is before the print styles apply. */
export function watchPrinting(
  root: HTMLElement,
  onChange: (isPrinting: boolean) => void,
  signal: AbortSignal,
): void {
  const onPrint = ({ type }: Event): void => {
    const isPrinting = type === "beforeprint";
    if (!isPrinting || isDark(root)) root.classList.toggle("forced-light", isPrinting);
    onChange(isPrinting);
  };
  addEventListener("beforeprint", onPrint, { signal });
  addEventListener("afterprint", onPrint, { signal });
}
