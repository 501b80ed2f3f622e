/** Gives boards the colours and the typeface of the theme around them, by what the browser has made of its styles. */
import { html } from "../../../www/view/markup";
import { channelsOf, contrastRatio, isLight } from "../../../www/view/paint/contrast";

/** Where themes keep their main colour, if their links have none. */
const PRESETS = ["primary", "secondary", "accent", "accent-1", "accent-2", "accent-3"];
/** The least spread of its channels at which a colour is no grey. */
const MIN_CHROMA = 48;
/** The share of the text's colour in each surface, on a light page and on a dark one. */
const SURFACES = { board: [0.14, 0.1], cell: [0.02, 0.2], button: [0.09, 0.15], muted: [0.78, 0.78] };
const PROPERTIES = ["font", "text", "background", "accent", ...Object.keys(SURFACES)];

function backgroundOf(element: Element | null): number[] | undefined {
  if (!element) return undefined;
  const channels = channelsOf(getComputedStyle(element).backgroundColor);
  return (channels[3] ?? 255) > 200 ? channels.slice(0, 3) : backgroundOf(element.parentElement);
}

function accentOf(wrapper: HTMLElement, background: number[]): number[] | undefined {
  const link = wrapper.appendChild(html("a", { href: "#", hidden: true }));
  const style = getComputedStyle(link);
  const colours = [
    style.color,
    ...PRESETS.map((name) => style.getPropertyValue(`--wp--preset--color--${name}`)),
  ];
  link.remove();
  return colours
    .filter(Boolean)
    .map((colour) => channelsOf(colour.trim()).slice(0, 3))
    .find((one) => Math.max(...one) - Math.min(...one) >= MIN_CHROMA && contrastRatio(one, background) >= 3);
}

function coloursOf(wrapper: HTMLElement, color: string): Record<string, number[] | undefined> {
  const [text, isDark] = [channelsOf(color).slice(0, 3), isLight(color)];
  const background = backgroundOf(wrapper) ?? [255, 255, 255];
  // The text then stands on a picture or a gradient, and the game's own colours are safer.
  if (contrastRatio(text, background) < 3) return {};
  const surfaces = Object.entries(SURFACES).map(([name, shares]) => [
    name,
    background.map((value, i) =>
      Math.round(value + ((text[i] ?? 0) - value) * (shares[Number(isDark)] ?? 0)),
    ),
  ]);
  return { text, background, accent: accentOf(wrapper, background), ...Object.fromEntries(surfaces) };
}

/** What the theme's own style sheet sets for Sinapsis is left alone, and so are the colours of a board that `hasTheme`. */
export function applyTheme(wrapper: HTMLElement, hasTheme: boolean): void {
  for (const name of PROPERTIES) wrapper.style.removeProperty(`--sinapsis-${name}`);
  const style = getComputedStyle(wrapper);
  const colours = Object.entries(hasTheme ? {} : coloursOf(wrapper, style.color));
  const values = [["font", style.fontFamily], ...colours.map(([name, rgb]) => [name, rgb && `rgb(${rgb})`])];
  for (const [name, value] of values.filter(([name]) => !style.getPropertyValue(`--sinapsis-${name}`)))
    if (value) wrapper.style.setProperty(`--sinapsis-${name}`, value);
  wrapper.style.colorScheme = isLight(style.color) ? "dark" : "light";
}

/** Also follows a switch to a dark mode, whether the device or the theme's own button makes it. */
export function followTheme(wrapper: HTMLElement, hasTheme: boolean): void {
  const apply = (): void => applyTheme(wrapper, hasTheme);
  const observer = new MutationObserver(apply);
  for (const root of [document.documentElement, document.body]) observer.observe(root, { attributes: true });
  // A theme may fade from one mode to the other, and a style sheet may come late.
  document.body.addEventListener(
    "transitionend",
    ({ target }) => (target as Node).contains(wrapper) && apply(),
  );
  addEventListener("load", apply);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", apply);
  apply();
}
