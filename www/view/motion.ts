/** What moves over the page rather than on the canvas: a tile on its way in, and the lot. Neither takes a tap. */
import type { Move, Player } from "../engine/values";
import { html } from "./markup";
import { TURNS } from "./paint/geometry";
import { LIVE_PALETTE } from "./paint/palette";
import { picture } from "./paint/svg-pen";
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

/** Carries a tile from the top of `pile` to `cell`, turning it on the way. */
export function flyTile(move: Move, ground: Player, pile: Element, cell: HTMLElement): void {
  const [from, to] = [pile.getBoundingClientRect(), cell.getBoundingClientRect()];
  if (from.height === 0 || to.width === 0) return;
  // In shares of the cell, which no scaled ancestor can distort.
  const x = (100 * (from.right - from.height / 2 - to.left - to.width / 2)) / to.width;
  const y = (100 * (from.top + from.height / 2 - to.top - to.height / 2)) / to.height;
  const turn = ((TURNS[move.direction] + 90) % 360) - 90;
  const flier = cell.appendChild(picture(TILE_BOX, tile({ ...move, ground }, LIVE_PALETTE), "flier"));
  const start = `translate(${x}%, ${y}%) scale(${from.height / to.height}) rotate(${-turn}deg)`;
  play(flier, [{ transform: start }, { transform: "none" }], {
    duration: FLIGHT_MS,
    easing: "cubic-bezier(.3,.6,.3,1)",
  });
}

/** Spins a tile over the board until it points at whoever starts. */
export function spinLot(board: HTMLElement, direction: Move["direction"]): HTMLElement {
  const arrow = picture(TILE_BOX, tile({ lines: 1, ground: "accent", flat: true }, LIVE_PALETTE));
  const lot = board.appendChild(html("div", { class: "lot" }, arrow));
  const spin = [{ rotate: "0deg" }, { rotate: `${720 + TURNS[direction]}deg` }];
  arrow.animate(spin, { duration: LOT_MS * 0.55, easing: "cubic-bezier(.2,.6,.3,1)", fill: "both" });
  play(lot, [{ opacity: 1 }, { opacity: 1, offset: 0.82 }, { opacity: 0 }], { duration: LOT_MS });
  return lot;
}
