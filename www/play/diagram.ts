/** `diagram` mode: a still picture. */
import { legalMovesFrom } from "../engine/positions";
import type { Player } from "../engine/values";
import type { Messages, Who } from "../messages/messages";
import type { Errand } from "./errands";
import { Mode, type Outcome } from "./mode";
import type { Hidden, ViewModel } from "./view-model";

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

  protected dress({ scene }: ViewModel, _words: Messages, hidden: Hidden): void {
    if (!hidden.has("targets")) scene.targets = legalMovesFrom(this.position, this.origin);
  }
}
