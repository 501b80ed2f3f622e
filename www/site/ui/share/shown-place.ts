/** The place in a study that the page's board is showing, whichever page that is. */

import { boardApi } from "../../../element/board-api";
import type { PlaceInAddress } from "../../../links/study-place";
import { paramsOfPlace, parsePlace } from "../../../links/study-place";
import { Replay } from "../../../play/replay";
import { plainScene, type Scene } from "../../../play/view-model";
import type { Route } from "../../model/links/routes";

export interface ShownPlace {
  /** With the author's marks, and without those that help to play. */
  scene: Scene;
  /** What a link needs in order to open there. */
  place: PlaceInAddress;
}

/** `address` gives the place on a board that cannot be stepped through. */
export function shownPlace(address: Route): ShownPlace | undefined {
  const board = document.querySelector("main sinapsis-game");
  const mode = board && boardApi(board).state().mode;
  if (!mode) return undefined;
  const { position, arrows, circles, setUpTiles } = mode.view().scene;
  const linked = parsePlace(address);
  const tile = position.moves.length;
  const path = (mode instanceof Replay ? mode.tree.path : linked.path).slice(0, tile);
  return {
    scene: { ...plainScene(position), arrows, circles, setUpTiles },
    place: paramsOfPlace({ index: linked.index, path, tile }),
  };
}
