/** `diagram` mode: a still picture. */
import { legalMovesFrom } from "../engine/positions";
import type { Snapshot } from "../engine/values";
import { Mode } from "./mode";
import type { ViewModel } from "./view-model";

export class Diagram extends Mode {
  readonly position: Snapshot;
  readonly seat = null;

  constructor(position: Snapshot) {
    super();
    this.position = position;
  }

  protected render({ scene }: ViewModel): void {
    if (this.shows("targets")) scene.targets = legalMovesFrom(this.position, this.origin);
  }
}
