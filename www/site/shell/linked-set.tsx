/** The page for a link to several puzzles of the collection. */
import type { JSX } from "preact";
import type { Config } from "../../element/attributes";
import { openMode } from "../../element/open-mode";
import { asCodedError } from "../../engine/errors";
import { PuzzleSet } from "../../play/puzzle-set";
import type { Params } from "../links";
import { DamagedLinkPage } from "../open/damaged-link-page";
import { PuzzleSetPage } from "../puzzles/puzzle-set-page";
import { ViewerPage } from "../viewer/viewer-page";

export function setPage(config: Config, params: Params): JSX.Element {
  try {
    const mode = openMode(config);
    return mode instanceof PuzzleSet ? (
      <PuzzleSetPage mode={mode} />
    ) : (
      <ViewerPage kind="puzzle" opened={mode} />
    );
  } catch (error) {
    return <DamagedLinkPage error={asCodedError(error)} params={params} />;
  }
}
