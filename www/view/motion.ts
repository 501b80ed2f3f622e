/** What moves over the page rather than on the canvas: a tile on its way in, the lot and a cheer. None takes a tap. */
import type { Move, Player } from "../engine/values";
import { html } from "./markup";
import { TURNS } from "./paint/geometry";
import { SPARKLE } from "./paint/marks";
import { LIVE_PALETTE } from "./paint/palette";
import { picture } from "./paint/svg-renderer";
import { TILE_BOX, tile } from "./paint/tile";

export const FLIGHT_MS = 280;
export const SPARK_MS = 260;
const LOT_MS = 1600;

export function motionAllowed(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function play(node: Element, frames: Keyframe[], options: KeyframeAnimationOptions): void {
  const animation = node.animate(frames, { fill: "both", ...options });
  // The canvas takes the tile over in the frame after the flight ends.
  animation.onfinish = animation.oncancel = () => requestAnimationFrame(() => node.remove());
}

/** Carries a tile from the right end of `source` to `cell`, turning it on the way unless it `isTurned` already. */
export function flyTile(
  move: Move,
  player: Player,
  source: Element,
  cell: HTMLElement,
  isTurned: boolean,
): void {
  const [from, to] = [source.getBoundingClientRect(), cell.getBoundingClientRect()];
  if (from.height === 0 || to.width === 0) return;
  // In shares of the cell, which no scaled ancestor can distort.
  const x = (100 * (from.right - from.height / 2 - to.left - to.width / 2)) / to.width;
  const y = (100 * (from.top + from.height / 2 - to.top - to.height / 2)) / to.height;
  const turn = isTurned ? 0 : ((TURNS[move.direction] + 90) % 360) - 90;
  const flier = cell.appendChild(picture(TILE_BOX, tile({ ...move, colour: player }, LIVE_PALETTE), "flier"));
  const start = `translate(${x}%, ${y}%) scale(${from.height / to.height}) rotate(${-turn}deg)`;
  play(flier, [{ transform: start }, { transform: "none" }], {
    duration: FLIGHT_MS,
    easing: "cubic-bezier(.3,.6,.3,1)",
  });
}

/** Spins a tile over the board until it points at whoever starts. */
export function spinLot(board: HTMLElement, direction: Move["direction"]): HTMLElement {
  const arrow = picture(TILE_BOX, tile({ lines: 1, colour: "accent", flat: true }, LIVE_PALETTE));
  const lot = board.appendChild(html("div", { class: "lot" }, arrow));
  const spin = [{ rotate: "0deg" }, { rotate: `${720 + TURNS[direction]}deg` }];
  arrow.animate(spin, { duration: LOT_MS * 0.55, easing: "cubic-bezier(.2,.6,.3,1)", fill: "both" });
  play(lot, [{ opacity: 1 }, { opacity: 1, offset: 0.82 }, { opacity: 0 }], { duration: LOT_MS });
  return lot;
}

/** Bursts sparks from the cell where the game was won, once the last tile's own spark has arrived. */
export function cheer(cell: HTMLElement): void {
  const sparks = Array.from({ length: 14 }, (_, i) => {
    const [reach, fill] = i % 2 ? [30, LIVE_PALETTE.second] : [43, LIVE_PALETTE.win];
    return { turn: (i * 360) / 14, shapes: [{ y: reach, scale: 0.4, shapes: [{ path: SPARKLE, fill }] }] };
  });
  const burst = cell.appendChild(picture(TILE_BOX, sparks, "flier"));
  const frames = [
    { scale: 0.6, opacity: 0 },
    { opacity: 1, offset: 0.1 },
    { opacity: 1, offset: 0.6 },
    { scale: 2.6, opacity: 0 },
  ];
  play(burst, frames, { delay: FLIGHT_MS + SPARK_MS, duration: 900, easing: "ease-out" });
}
