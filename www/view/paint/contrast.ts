/** Chooses colours that can be read on a background, by WCAG's contrast ratio. */
import { html } from "../markup";

const [LIGHT_TEXT, DARK_TEXT] = ["#fff", "#1f1a12"];
/** The luminance at which `LIGHT_TEXT` and `DARK_TEXT` have the same contrast. */
const MID_LUMINANCE = 0.2;
const MAX_CACHED = 200;
const cache = new Map<string, number[]>();

/** Red, green, blue and alpha, from 0 to 255. A canvas turns any other colour space into sRGB. */
export function channelsOf(colour: string): number[] {
  let channels = cache.get(colour) ?? /^rgb\((\d+), (\d+), (\d+)/.exec(colour)?.slice(1).map(Number);
  if (channels) return channels;
  const context = html("canvas", { width: 1, height: 1 }).getContext("2d");
  if (!context) return [];
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  channels = [...context.getImageData(0, 0, 1, 1).data];
  if (cache.size >= MAX_CACHED) cache.clear();
  cache.set(colour, channels);
  return channels;
}

function luminance(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((value) =>
    value > 10 ? ((value / 255 + 0.055) / 1.055) ** 2.4 : value / 3295,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrastRatio(one: number[], other: number[]): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const isLight = (colour: string): boolean => luminance(channelsOf(colour)) > MID_LUMINANCE;

/** Light or dark, whichever reads better on `background`. */
export function textColourOn(background: string): string {
  return isLight(background) ? DARK_TEXT : LIGHT_TEXT;
}

/**
 * `colour`, darkened or lightened only as far as it takes to reach `minRatio` on `background`.
 * It is left alone on a background that is mostly transparent, since what shows through is unknown.
 */
export function withContrast(colour: string, background: string, minRatio: number): string {
  const behind = channelsOf(background);
  if ((behind[3] ?? 255) < 128) return colour;
  const base = luminance(behind) + 0.05;
  const extreme = base / 0.05 > 1.05 / base ? 0 : 255;
  const original = channelsOf(colour).slice(0, 3);
  for (let tenths = 0; ; tenths++) {
    const mixed = original.map((value) => Math.round(value + ((extreme - value) * tenths) / 10));
    if (tenths === 10 || contrastRatio(mixed, behind) >= minRatio) return tenths ? `rgb(${mixed})` : colour;
  }
}
