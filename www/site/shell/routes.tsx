/** Turns the address into a page. A link to a game is taken in, and the address then cleared. */
import type { JSX } from "preact";
import { findPuzzle, todaysPuzzle } from "../../engine/collection";
import { asCodedError } from "../../engine/errors";
import { LINK_NAMES, type Params, readLink } from "../links";
import type { Importer } from "../open/importer";
import { PlayPage } from "../play/play-page";
import type { Site } from "../site";
import { parseGame } from "../store/games";
import { followGameLink } from "./game-link";
import { LazyPage } from "./lazy-page";
import { SHELL_MESSAGES } from "./messages";

function damagedLinkPage(caught: unknown, params: Params): Promise<JSX.Element> {
  return import("../open/damaged-link-page").then(({ DamagedLinkPage }) => (
    <DamagedLinkPage error={asCodedError(caught)} params={params} />
  ));
}

/** Every page but the first screen is fetched when it is opened. */
function lazy<Module>(
  module: Promise<Module>,
  page: (module: Module) => JSX.Element | Promise<JSX.Element>,
): JSX.Element {
  return <LazyPage page={module.then(page)} />;
}

/** As `lazy`, for a page that is made from what `params` carry, and throws if they cannot be read. */
function linked<Module>(
  params: Params,
  module: Promise<Module>,
  page: (module: Module) => JSX.Element | Promise<JSX.Element>,
): JSX.Element {
  const read = async (loaded: Module): Promise<JSX.Element> => page(loaded);
  return lazy(module, (loaded) => read(loaded).catch((error) => damagedLinkPage(error, params)));
}

const historyPage = (): JSX.Element =>
  lazy(import("../history/history-page"), ({ HistoryPage }) => <HistoryPage />);

function namedPage({ store }: Site, importer: Importer, params: Params): JSX.Element | undefined {
  switch (params.page) {
    case "learn":
      return lazy(import("../learn/learn-page"), ({ LearnPage }) => <LearnPage step={Number(params.step)} />);
    case "puzzles":
      return lazy(import("../puzzles/puzzles-page"), ({ PuzzlesPage }) => <PuzzlesPage />);
    case "more":
      return lazy(import("./more-page"), ({ MorePage }) => <MorePage importer={importer} />);
    case "history":
      return historyPage();
    case "review": {
      const entry = store.games.get(params.id ?? "");
      const game = entry && parseGame(entry);
      return game
        ? lazy(import("../history/review-page"), ({ ReviewPage }) => <ReviewPage game={game} />)
        : historyPage();
    }
    case "studies":
      return lazy(import("../studies/studies-page"), ({ StudiesPage }) => (
        <StudiesPage onFile={(file) => importer.openFiles([file], "study")} />
      ));
    case "editor":
      return lazy(import("../editor/editor-page"), ({ EditorPage }) => <EditorPage />);
    case "open":
      return lazy(import("../open/open-page"), ({ OpenPage }) => <OpenPage importer={importer} />);
    case "print":
      return linked(params, import("../print/print-page"), ({ printPage }) => printPage(params));
    case "coach":
      return lazy(import("../coach/coach-pages"), ({ coachPage }) => coachPage(params));
    case "tournaments":
      return lazy(import("./tournament-desk"), ({ tournamentDesk }) => tournamentDesk(params));
    case "live":
      return lazy(import("../live/lobby-page"), ({ LobbyPage }) => <LobbyPage />);
    case "clubs":
      return lazy(import("../clubs/clubs-page"), ({ clubsPage }) => clubsPage());
    default:
      return undefined;
  }
}

function linkedPage(site: Site, params: Params): JSX.Element {
  const { router, notices } = site;
  const { config, position } = readLink(params);
  if (config.mode === "puzzle" && !position) {
    const { puzzle: id = "daily" } = config;
    if (/[\s,;]/.test(id))
      return linked(params, import("./linked-set"), ({ listedSetPage }) => listedSetPage(config));
    const puzzle = id === "daily" ? todaysPuzzle(config.rules) : findPuzzle(id);
    // A reload after midnight then finds the same puzzle.
    if (id === "daily") router.replace({ ...params, puzzle: puzzle.id });
    return lazy(import("../puzzles/puzzle-page"), ({ PuzzlePage }) => (
      <PuzzlePage puzzle={puzzle} hide={config.hide} />
    ));
  }
  if (config.mode !== "play") {
    return linked(params, import("./linked-study"), ({ viewerPage }) => viewerPage(config, params));
  }

  const names = Object.keys(params);
  if (params.page || (names.length > 0 && !names.some((name) => LINK_NAMES.includes(name))))
    notices.show({ text: (language) => SHELL_MESSAGES(language).unknownLink });
  followGameLink(site, params, config, position);
  // A reload then resumes the game, rather than opening the link again.
  router.replace({ view: params.view ?? "", share: params.share ?? "" });
  return <PlayPage />;
}

export function createPage(site: Site, importer: Importer): JSX.Element {
  const params = site.router.params.peek();
  if (params.set) return linked(params, import("./linked-set"), ({ packedSetPage }) => packedSetPage(params));
  if (params.live) return lazy(import("../live/live-game-page"), ({ LiveGamePage }) => <LiveGamePage />);
  if (params.handin)
    return linked(params, import("../coach/receive"), ({ handInPage }) => handInPage(params));
  if (params.study) {
    // The address follows a replay along its main line only, so the variation that it opened in must not stay there.
    if (params.line && !params.page && params.mode !== "diagram")
      site.router.replace({ ...params, line: "" });
    return linked(params, import("./linked-study"), ({ studyPage }) => studyPage(params));
  }
  try {
    return namedPage(site, importer, params) ?? linkedPage(site, params);
  } catch (error) {
    return <LazyPage page={damagedLinkPage(error, params)} />;
  }
}
