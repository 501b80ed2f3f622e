/** The main places of the site. Each has a colour and a picture on a grid of 64, the same in both themes. */
import { circle, type Outline, roundedBox, type Shape } from "../../view/paint/shapes";

export interface Place {
  colour: string;
  shapes: Shape[];
}

const [INK, CREAM, NAVY, GOLD, RED, GREEN] = [
  "#2b2420",
  "#fff8ea",
  "#21405f",
  "#f5b82e",
  "#d9502f",
  "#26734d",
];

const box = (x: number, y: number, width: number, height: number, fill: string, radius = 3): Outline => ({
  path: roundedBox({ x, y, width, height }, radius),
  fill,
});
const solid = (path: string, fill: string): Outline => ({ path, fill, stroke: fill, width: 2 });
const line = (path: string, stroke: string, width = 3): Outline => ({ path, stroke, width });
const disc = (x: number, y: number, radius: number, fill: string): Shape => ({
  x,
  y,
  shapes: [{ path: circle(radius), fill }],
});
const arrow = (x: number, y: number, fill: string, turn = 0, scale = 1): Shape => ({
  x,
  y,
  turn,
  scale,
  shapes: [solid("M0-6l6 6H3v5.5h-6V0h-3z", fill)],
});
const star = (x: number, y: number, scale: number, fill: string): Shape => ({
  x,
  y,
  scale,
  shapes: [solid("M0-9l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4L0 5.4l-5.6 3.1 1.2-6.4L-9-2.3l6.2-.8z", fill)],
});
const place = (colour: string, ...shapes: Shape[]): Place => ({
  colour,
  shapes: [box(0, 0, 64, 64, colour, 17), ...shapes],
});

export const PLACES = {
  learn: place(
    "#8fd3a8",
    solid("M19 32v11q13 8 26 0V32z", CREAM),
    solid("M8 26l24-11 24 11-24 11z", NAVY),
    line("M32 26l19 4v11", GOLD, 2.5),
    disc(51, 43, 3, GOLD),
  ),
  puzzles: place("#c3b0f0", star(32, 33, 2.5, CREAM), arrow(32, 33, NAVY, 0, 1.3)),
  sprint: place(
    "#ffb59a",
    line("M27 10h10M32 10v7M46 20l4-4", INK, 4),
    disc(32, 36, 20, RED),
    disc(32, 36, 15.5, CREAM),
    line("M32 36l7-9", INK),
  ),
  themes: place(
    "#a9d8ef",
    disc(21, 21, 9, RED),
    box(35, 12, 17, 17, CREAM),
    solid("M21 36l9 15H12z", GREEN),
    arrow(43.5, 44, NAVY, 0, 1.4),
  ),
  mistakes: place(
    "#f6dfa4",
    line("M50 35a18 18 0 1 1-6-16M46 10v11H35", RED, 4.5),
    line("M24 34l6 6 10-11", GREEN, 4.5),
  ),
  history: place(
    "#8fcbe0",
    box(11, 11, 42, 42, CREAM, 7),
    arrow(22, 22, NAVY, 90, 1.15),
    arrow(42, 22, GOLD, 180, 1.15),
    arrow(42, 42, NAVY, 270, 1.15),
    disc(22, 42, 4, RED),
  ),
  ladder: place(
    "#ffc98a",
    solid("M10 53V43h14V33h14V23h16v30z", CREAM),
    arrow(17, 33, NAVY),
    star(46, 13, 0.75, RED),
  ),
  ratings: place(
    "#b9dc8f",
    box(12, 40, 10, 13, CREAM),
    box(27, 33, 10, 20, CREAM),
    box(42, 26, 10, 27, CREAM),
    line("M13 31l12-10 7 4 16-13M40 11h9v9", GREEN, 3.5),
  ),
  championship: place(
    "#f2a9b8",
    line("M20 18h-8q0 13 11 14M44 18h8q0 13-11 14M32 38v9", CREAM, 3.5),
    solid("M20 13h24v14a12 12 0 0 1-24 0z", GOLD),
    box(21, 46, 22, 7, NAVY),
    star(32, 24, 0.65, CREAM),
  ),
  live: place(
    "#86d5cf",
    box(9, 18, 21, 35, CREAM, 5),
    box(34, 11, 21, 35, NAVY, 5),
    arrow(19.5, 35, NAVY, 90),
    arrow(44.5, 28, GOLD, 270),
  ),
  join: place(
    "#f6dfa4",
    box(8, 16, 48, 33, CREAM, 5),
    disc(22, 28, 5, RED),
    solid("M14 42a8 7 0 0 1 16 0z", RED),
    line("M37 27h12M37 34h12M37 41h6", NAVY),
  ),
  open: place(
    "#d5c3ee",
    solid("M11 17h15l4 5h21v27H11z", NAVY),
    box(17, 24, 29, 20, CREAM, 2),
    solid("M11 49l5-18h40l-5 18z", GOLD),
  ),
  coach: place(
    "#a8cf9f",
    line("M22 44l-4 10M42 44l4 10", INK),
    box(8, 11, 48, 34, CREAM, 5),
    box(11, 14, 42, 28, GREEN),
    arrow(22, 28, CREAM, 90),
    line("M34 24h12M34 32h8", CREAM, 2.5),
  ),
  clubs: place(
    "#a5bff0",
    box(8, 12, 48, 40, NAVY, 6),
    box(11, 22, 42, 27, CREAM),
    line("M15 17h.1M20 17h.1M25 17h.1", GOLD),
    arrow(23, 35.5, RED, 90, 1.1),
    line("M35 31h12M35 39h8", NAVY, 2.5),
  ),
  tournaments: place(
    "#f2b6a0",
    box(9, 37, 16, 16, CREAM, 2),
    box(39, 42, 16, 11, CREAM, 2),
    box(24, 29, 16, 24, NAVY, 2),
    star(32, 18, 0.9, RED),
  ),
  studies: place(
    "#c9bdf0",
    solid("M32 22q-10-6-22-3v28q12-3 22 3 10-6 22-3V19q-12-3-22 3", CREAM),
    line("M32 23v25M38 30h10M38 37h7", NAVY, 2),
    arrow(21, 33, RED),
  ),
  print: place(
    "#9fd6dd",
    box(19, 10, 26, 18, CREAM),
    box(9, 23, 46, 22, NAVY, 5),
    box(19, 35, 26, 20, CREAM),
    arrow(32, 45, RED),
    disc(48, 29, 2, GOLD),
  ),
} satisfies Record<string, Place>;
