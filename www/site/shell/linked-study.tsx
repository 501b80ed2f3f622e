/** The pages for a link that carries a study, or a game that is not to be played on. Each rejects a link that cannot be read. */

import type { JSX } from "preact";
import type { Config } from "../../element/attributes";
import { openMode } from "../../element/open-mode";
import { emptyPosition, isPlainRecord, treesOf } from "../../engine/positions";
import type { GameTree } from "../../engine/values";
import { PuzzleSet } from "../../play/puzzle-set";
import { type Params, readLink } from "../links";
import { unpackText } from "../packed-text";
import { parsePlace, seek } from "../study-place";
import { Redirect } from "../ui/redirect";
import { standaloneText } from "../ui/share/standalone-text";
import { StudyPage } from "../viewer/study-page";
import { ViewerPage } from "../viewer/viewer-page";

async function boardPage(
  config: Config & { moves: string },
  trees: GameTree[],
  params: Params,
): Promise<JSX.Element> {
  const part = trees[Number(params.part) - 1] ? Number(params.part) : 1;
  const tree = seek(trees[part - 1] as GameTree, parsePlace(params));
  if (config.mode === "play") {
    const { study: _study, part: _part, line: _line, tile: _tile, ...attributes } = params;
    const { First: first = "", Second: second = "" } = tree.study.tags;
    return <Redirect to={{ ...attributes, game: tree.position.record, first, second }} />;
  }
  // On the site every replay lets the visitor try other moves.
  const kind = config.mode === "analysis" ? "replay" : config.mode;
  const mode =
    kind === "puzzle"
      ? openMode(config)
      : openMode({ ...config, mode: kind === "replay" ? "analysis" : kind }, tree);
  if (!params.study && isPlainRecord(trees)) return <ViewerPage kind={kind} opened={mode} />;
  const text = config.rules ? standaloneText(config.moves, trees) : config.moves;
  if (mode instanceof PuzzleSet) return (await import("./linked-set")).homeworkPage(mode, text);
  return <StudyPage kind={kind} opened={mode} text={text} trees={trees} part={part} />;
}

export function viewerPage(config: Config, params: Params): Promise<JSX.Element> {
  const moves = config.moves ?? emptyPosition(config.rules).record;
  return boardPage({ ...config, moves }, treesOf(moves, config.rules), params);
}

/** For an address with `study`, on a board or on the page that the address names. */
export async function studyPage(params: Params): Promise<JSX.Element> {
  const text = await unpackText(params.study ?? "");
  const { config } = readLink({ ...params, mode: params.mode?.trim() || "replay" });
  const trees = treesOf(text, config.rules);
  if (params.page === "print") {
    const { StudyPrintPage } = await import("../print/study-print-page");
    return <StudyPrintPage trees={trees} asProblems={config.mode === "puzzle"} />;
  }
  if (params.page === "clubs") {
    const { clubsPage } = await import("../clubs/clubs-page");
    return clubsPage(text);
  }
  return boardPage({ ...config, moves: text }, trees, params);
}
