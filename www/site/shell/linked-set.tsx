/** The pages for a link to a set of puzzles, whether it is packed or lists ids. Each rejects a link that cannot be read. */

import type { JSX } from "preact";
import type { Config } from "../../element/attributes";
import { openMode } from "../../element/open-mode";
import { PuzzleSet } from "../../play/puzzle-set";
import { HomeworkPage } from "../features/homework/homework-page";
import { PuzzleSetPage } from "../features/homework/puzzle-set-page";
import { ViewerPage } from "../features/viewer/viewer-page";
import { createSet, itemsOf, packSet, unpackSet } from "../model/homework/set-link";
import { puzzlesAmong } from "../model/homework/tasks";
import { readLink } from "../model/links/game-links";
import type { Route } from "../model/links/routes";

/** `study` is the text that the puzzles came as. It rejects a set that is too long. */
export async function homeworkPage({ puzzles, hide }: PuzzleSet, study?: string): Promise<JSX.Element> {
  const set = createSet(itemsOf(puzzles));
  return <PuzzleSetPage set={set} packed={await packSet(set)} hide={hide} study={study} />;
}

export async function listedSetPage(config: Config): Promise<JSX.Element> {
  const mode = openMode(config);
  return mode instanceof PuzzleSet ? await homeworkPage(mode) : <ViewerPage kind="puzzle" opened={mode} />;
}

/** For an address with `set`, on a board or on the page that the address names. */
export async function packedSetPage(route: Route): Promise<JSX.Element> {
  const set = await unpackSet(route.set ?? "");
  const packed = await packSet(set);
  if (route.page === "print") {
    const { SetPrintPage } = await import("../features/print/set-print-page");
    return <SetPrintPage set={set} packed={packed} />;
  }
  if (route.page === "coach") {
    const { KeepSet } = await import("../features/coach/keep-set");
    return <KeepSet set={set} />;
  }
  const puzzles = puzzlesAmong(set.items).length;
  if (puzzles < set.items.length && (puzzles === 0 || route.part !== "puzzles"))
    return <HomeworkPage set={set} packed={packed} />;
  return <PuzzleSetPage set={set} packed={packed} hide={readLink(route).config.hide} />;
}
