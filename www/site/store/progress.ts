/** One player's solved puzzles, and their streak of days with one. */
import { localDate } from "../../engine/collection";
import { readSolved, readTexts } from "./formats";
import type { Vault } from "./vault";

export class Progress {
  readonly #vault: Vault;
  readonly #player: string;

  constructor(vault: Vault, player: string) {
    this.#vault = vault;
    this.#player = player;
  }

  has(id: string): boolean {
    return this.#vault.read(`puzzle:${this.#player}:${id}`, readSolved) !== null;
  }

  add(id: string, mistakes: number): void {
    if (!this.has(id)) this.#vault.write(`puzzle:${this.#player}:${id}`, { mistakes }, readSolved);
    this.#vault.write(`day:${this.#player}:${localDate()}`, {}, readTexts);
  }

  /** Days in a row up to today, or up to yesterday while today's is still to come. */
  streak(): number {
    const day = new Date();
    // Noon exists on every date, whatever the clocks do that night.
    day.setHours(12);
    const solved = (): boolean =>
      this.#vault.read(`day:${this.#player}:${localDate(day)}`, readTexts) !== null;
    if (!solved()) day.setDate(day.getDate() - 1);
    let days = 0;
    for (; solved(); day.setDate(day.getDate() - 1)) days++;
    return days;
  }
}
