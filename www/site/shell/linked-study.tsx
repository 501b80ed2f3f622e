/** The pages for a link that carries a study, or a game that is not to be played on. Each rejects a link that cannot be read. */

import type { JSX } from "preact";
import type { Config } from "../../element/attributes";
import { openMode } from "../../element/open-mode";
import { emptyPosition, isPlainRecord, treesOf } from "../../engine/positions";
import type { GameTree } from "../../engine/values";
import { unpackText } from "../../links/packed-text";
import { parsePlace, seek } from "../../links/study-place";
import { PuzzleSet } from "../../play/puzzle-set";
import { StudyPage } from "../features/viewer/study-page";
import { ViewerPage } from "../features/viewer/viewer-page";
import { readLink } from "../model/links/game-links";
import type { BoardRoute, PageRoute } from "../model/links/routes";
import { standaloneText } from "../model/studies/standalone-text";
import { Redirect } from "../ui/redirect";

async function boardPage(
  config: Config & { moves: string },
  trees: GameTree[],
  route: BoardRoute,
): Promise<JSX.Element> {
  const part = trees[Number(route.part) - 1] ? Number(route.part) : 1;
  const tree = seek(trees[part - 1] as GameTree, parsePlace(route));
  if (config.mode === "play") {
    const { study: _study, part: _part, line: _line, tile: _tile, ...attributes } = route;
    const { First: first = "", Second: second = "" } = tree.study.tags;
    return <Redirect to={{ ...attributes, game: tree.position.record, first, second }} />;
  }
  // On the site every replay lets the visitor try other moves.
  const kind = config.mode === "analysis" ? "replay" : config.mode;
  const mode =
    kind === "puzzle"
      ? openMode(config)
      : openMode({ ...config, mode: kind === "replay" ? "analysis" : kind }, tree);
  if (!route.study && isPlainRecord(trees)) return <ViewerPage kind={kind} opened={mode} />;
  const text = config.rules ? standaloneText(config.moves, trees) : config.moves;
  if (mode instanceof PuzzleSet) return (await import("./linked-set")).homeworkPage(mode, text);
  return <StudyPage kind={kind} opened={mode} text={text} trees={trees} part={part} />;
}

export function viewerPage(config: Config, route: BoardRoute): Promise<JSX.Element> {
  const moves = config.moves ?? emptyPosition(config.rules).record;
  return boardPage({ ...config, moves }, treesOf(moves, config.rules), route);
}

/** For an address with `study`, on a board or on the page that the address names. */
export async function studyPage(
  route: BoardRoute | PageRoute<"print"> | PageRoute<"clubs">,
): Promise<JSX.Element> {
  const text = await unpackText(route.study ?? "");
  const { config } = readLink({ ...route, mode: route.mode?.trim() || "replay" });
  const trees = treesOf(text, config.rules);
  if (route.page === "print") {
    const { StudyPrintPage } = await import("../features/print/study-print-page");
    return <StudyPrintPage trees={trees} asProblems={config.mode === "puzzle"} />;
  }
  if (route.page === "clubs") {
    return (await import("./workshop")).clubsEntrance(text);
  }
  return boardPage({ ...config, moves: text }, trees, route);
}
