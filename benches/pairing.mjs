// How long a Swiss round takes to pair as wasm, and how that grows with the field.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { initSync, Tournament } from "../pkg/tournament.js";
import { median } from "./timing.mjs";

const SIZES = [30, 100, 300, 500];
const [SEEDS, ROUNDS] = [3, 9];

/**
 * The milliseconds of each round.
 * @param {number} size
 * @param {number} seed
 */
function roundTimes(size, seed) {
  const players = Array.from({ length: size }, (_, i) => `Player ${i}`);
  const tournament = new Tournament({ system: "swiss", players, seed });
  const times = Array.from({ length: ROUNDS }, (_, round) => {
    const start = performance.now();
    const pairings = tournament.pairRound();
    const ms = performance.now() - start;
    assert.equal(pairings.length, size / 2);
    for (const [board, { first }] of pairings.entries())
      tournament.setResult(round, board, (first * 7 + board + round) % 2 ? "first" : "second");
    return ms;
  });
  tournament.free();
  return times;
}

export function pairing() {
  initSync({ module: readFileSync(new URL("../pkg/tournament_bg.wasm", import.meta.url)) });
  let smallest;
  for (const size of SIZES) {
    const times = Array.from({ length: SEEDS }, (_, seed) => roundTimes(size, seed)).flat();
    const [usual, slowest] = [median(times), Math.max(...times)];
    smallest ??= usual;
    console.log(
      `${size} players: median ${usual.toFixed(1)} ms, slowest ${slowest.toFixed(1)} ms, ${(usual / smallest).toFixed(0)}x`,
    );
  }
}
