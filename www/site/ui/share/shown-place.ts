/** The place in a study that the page's board is showing, whichever page that is. */

import { boardApi } from "../../../element/board-api";
import { Replay } from "../../../play/replay";
import { plainScene, type Scene } from "../../../play/view-model";
import type { Params } from "../../links";
import { paramsOfPlace, parsePlace } from "../../study-place";

export interface ShownPlace {
  /** With the author's marks, and without those that help to play. */
  scene: Scene;
  /** What a link needs in order to open there. */
  params: Params;
}

/** `address` gives the place on a board that cannot be stepped through. */
export function shownPlace(address: Params): ShownPlace | undefined {
  const board = document.querySelector("main sinapsis-game");
  const mode = board && boardApi(board).state().mode;
  if (!mode) return undefined;
  const { position, arrows, circles, setUpTiles } = mode.view().scene;
  const linked = parsePlace(address);
  const tile = position.moves.length;
  const path = (mode instanceof Replay ? mode.tree.path : linked.path).slice(0, tile);
  return {
    scene: { ...plainScene(position), arrows, circles, setUpTiles },
    params: paramsOfPlace({ index: linked.index, path, tile }),
  };
}
