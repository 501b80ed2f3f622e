/** The pages for a link that carries a study, or a game that is not to be played on. */
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Config } from "../../element/attributes";
import { openMode } from "../../element/open-mode";
import { asCodedError } from "../../engine/errors";
import { emptyPosition, treesOf } from "../../engine/positions";
import type { GameTree } from "../../engine/values";
import { type Params, readLink } from "../links";
import { DamagedLinkPage } from "../open/damaged-link-page";
import { useSite } from "../site";
import { isPlainRecord, placeIn, textOf } from "../ui/share/study-facts";
import { unpackStudy } from "../ui/share/study-link";
import { StudyPage } from "../viewer/study-page";
import { ViewerPage } from "../viewer/viewer-page";

/** Goes on to another address, and leaves no entry for Back to return to. */
function Redirect({ to }: { to: Params }): JSX.Element {
  const { router } = useSite();
  useLayoutEffect(() => {
    router.replace(to);
    router.go(to);
  }, []);
  return <main aria-busy="true" />;
}

function boardPage(config: Config, params: Params): JSX.Element {
  const text = config.moves ?? emptyPosition(config.rules).record;
  const trees = treesOf(text, config.rules);
  const part = trees[Number(params.part) - 1] ? Number(params.part) : 1;
  const tree = placeIn(trees[part - 1] as GameTree, params);
  if (config.mode === "play") {
    const { study: _study, part: _part, line: _line, tile: _tile, ...attributes } = params;
    return <Redirect to={{ ...attributes, game: tree.position.record }} />;
  }
  // On the site every replay lets the visitor try other moves.
  const kind = config.mode === "analysis" ? "replay" : config.mode;
  const mode =
    kind === "puzzle"
      ? openMode({ ...config, moves: text })
      : openMode({ ...config, mode: kind === "replay" ? "analysis" : kind }, tree);
  if (!params.study && isPlainRecord(trees)) return <ViewerPage kind={kind} opened={mode} />;
  return (
    <StudyPage
      kind={kind}
      opened={mode}
      text={params.study ? text : textOf(trees)}
      trees={trees}
      part={part}
    />
  );
}

const damaged = (error: unknown, params: Params): JSX.Element => (
  <DamagedLinkPage error={asCodedError(error)} params={params} />
);

export function viewerPage(config: Config, params: Params): JSX.Element {
  try {
    return boardPage(config, params);
  } catch (error) {
    return damaged(error, params);
  }
}

/** For an address with `study`, on a board or on the page that the address names. */
export async function studyPage(params: Params): Promise<JSX.Element> {
  try {
    const text = await unpackStudy(params.study ?? "");
    const { config } = readLink({ ...params, mode: params.mode?.trim() || "replay", game: text, rules: "" });
    if (params.page === "print") {
      const { StudyPrintPage } = await import("../print/study-print-page");
      return <StudyPrintPage trees={treesOf(text)} asProblems={config.mode === "puzzle"} />;
    }
    if (params.page === "clubs") {
      const { ClubsPage } = await import("../clubs/clubs-page");
      return <ClubsPage study={text} />;
    }
    return boardPage(config, params);
  } catch (error) {
    return damaged(error, params);
  }
}
