/** `diagram` mode: a still picture. */
import { legalMovesFrom } from "../engine/positions";
import type { Player } from "../engine/values";
import type { Who, Words } from "../messages/words";
import type { Errand } from "./errands";
import { Mode, type Outcome } from "./mode";
import type { Hidden, Screen } from "./screen";

export class Diagram extends Mode {
  get seat(): null {
    return null;
  }

  protected get open(): boolean {
    return false;
  }

  protected who(player: Player): Who {
    return player;
  }

  protected perform(): Outcome {
    return undefined;
  }

  errands(): Errand[] {
    return [];
  }

  protected dress({ scene }: Screen, _words: Words, hidden: Hidden): void {
    if (!hidden.has("targets")) scene.targets = legalMovesFrom(this.position, this.origin);
  }
}
