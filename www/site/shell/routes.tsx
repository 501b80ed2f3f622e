/** Turns the address into a page. A link to a game is taken in, and the address then cleared. */

import type { JSX } from "preact";
import { findPuzzle, todaysPuzzle } from "../../engine/collection";
import { asCodedError } from "../../engine/errors";
import type { Importer } from "../features/open/importer";
import { parseGame } from "../model/games/games";
import { readLink } from "../model/links/game-links";
import type { BoardRoute, Route } from "../model/links/routes";
import type { Site } from "../ui/site";
import { FirstScreen } from "./first-screen";
import { followGameLink } from "./game-link";
import { LazyPage } from "./lazy-page";
import { SHELL_MESSAGES } from "./messages";

function damagedLinkPage(caught: unknown, route: Route): Promise<JSX.Element> {
  return import("../features/open/damaged-link-page").then(({ DamagedLinkPage }) => (
    <DamagedLinkPage error={asCodedError(caught)} route={route} />
  ));
}

/** Every page but the first screen is fetched when it is opened. */
function lazy<Module>(
  module: Promise<Module>,
  page: (module: Module) => JSX.Element | Promise<JSX.Element>,
): JSX.Element {
  return <LazyPage page={module.then(page)} />;
}

/** As `lazy`, for a page that is made from what `route` carry, and throws if they cannot be read. */
function linked<Module>(
  route: Route,
  module: Promise<Module>,
  page: (module: Module) => JSX.Element | Promise<JSX.Element>,
): JSX.Element {
  const read = async (loaded: Module): Promise<JSX.Element> => page(loaded);
  return lazy(module, (loaded) => read(loaded).catch((error) => damagedLinkPage(error, route)));
}

const historyPage = (): JSX.Element =>
  lazy(import("../features/history/history-page"), ({ HistoryPage }) => <HistoryPage />);

function namedPage(site: Site, importer: Importer, route: Exclude<Route, BoardRoute>): JSX.Element {
  switch (route.page) {
    case "learn":
      return lazy(import("../features/learn/learn-page"), ({ LearnPage }) => (
        <LearnPage step={Number(route.step)} />
      ));
    case "puzzles":
      return lazy(import("../features/puzzles/puzzles-page"), ({ PuzzlesPage }) => <PuzzlesPage />);
    case "more":
      return lazy(import("./more-page"), ({ MorePage }) => <MorePage importer={importer} />);
    case "history":
      return historyPage();
    case "ladder":
      return lazy(import("../features/ladder/ladder-page"), ({ LadderPage }) => <LadderPage />);
    case "ratings":
      return lazy(import("../features/ratings/ratings-page"), ({ RatingsPage }) => <RatingsPage />);
    case "review": {
      const entry = site.store.games.get(route.id ?? "");
      const game = entry && parseGame(entry);
      return game
        ? lazy(import("../features/history/review-page"), ({ ReviewPage }) => <ReviewPage game={game} />)
        : historyPage();
    }
    case "studies":
    case "coach":
    case "tournaments":
      return lazy(import("./work-pages"), ({ workPage }) => workPage(site, importer, route));
    case "editor":
      return lazy(import("../features/editor/editor-page"), ({ EditorPage }) => <EditorPage />);
    case "open":
      return lazy(import("../features/open/open-page"), ({ OpenPage }) => <OpenPage importer={importer} />);
    case "print":
      return linked(route, import("../features/print/print-page"), ({ printPage }) => printPage(route));
    case "live":
      return lazy(import("../features/live/lobby-page"), ({ LobbyPage }) => <LobbyPage />);
    case "join":
      return lazy(import("../features/players/join-page"), ({ JoinPage }) => (
        <JoinPage code={route.code ?? ""} />
      ));
    case "event":
      return lazy(import("../features/live/event-page"), ({ EventPage }) => (
        <EventPage id={route.id ?? ""} />
      ));
    case "classroom":
      return lazy(import("../features/classroom/classroom-page"), ({ ClassroomPage }) => <ClassroomPage />);
    case "clubs":
      return lazy(import("./workshop"), ({ clubsEntrance }) => clubsEntrance());
  }
}

function linkedPage(site: Site, route: BoardRoute): JSX.Element {
  const { router, notices } = site;
  const { config, position } = readLink(route);
  if (config.mode === "puzzle" && !position) {
    const { puzzle: id = "daily" } = config;
    if (/[\s,;]/.test(id))
      return linked(route, import("./linked-set"), ({ listedSetPage }) => listedSetPage(config));
    const puzzle = id === "daily" ? todaysPuzzle(config.rules) : findPuzzle(id);
    // A reload after midnight then finds the same puzzle.
    if (id === "daily") router.replace({ ...route, puzzle: puzzle.id });
    return lazy(import("../features/puzzles/puzzle-page"), ({ PuzzlePage }) => (
      <PuzzlePage puzzle={puzzle} hide={config.hide} />
    ));
  }
  if (config.mode !== "play") {
    return linked(route, import("./linked-study"), ({ viewerPage }) => viewerPage(config, route));
  }

  if (route.unknown) notices.show({ text: (language) => SHELL_MESSAGES(language).unknownLink });
  followGameLink(site, route, config, position);
  // A reload then resumes the game, rather than opening the link again.
  router.replace({ view: route.view ?? "", share: route.share ?? "" });
  return <FirstScreen />;
}

export function createPage(site: Site, importer: Importer): JSX.Element {
  const route = site.router.route.peek();
  if (!route.page && route.card)
    return linked(route, import("../features/players/card-page"), ({ cardPage }) => cardPage(route));
  const { desk } = route;
  if (desk)
    return lazy(import("../features/coach/server/desk-link-page"), ({ DeskLinkPage }) => (
      <DeskLinkPage secret={desk} />
    ));
  if (route.set) return linked(route, import("./linked-set"), ({ packedSetPage }) => packedSetPage(route));
  if (route.live)
    return lazy(import("../features/live/live-game-page"), ({ LiveGamePage }) => <LiveGamePage />);
  const { handin } = route;
  if (handin) return linked(route, import("./linked-hand-in"), ({ handInPage }) => handInPage(site, handin));
  if ((!route.page || route.page === "print" || route.page === "clubs") && route.study) {
    // The address follows a replay along its main line only, so the variation that it opened in must not stay there.
    if (route.line && !route.page && route.mode !== "diagram") site.router.replace({ ...route, line: "" });
    return linked(route, import("./linked-study"), ({ studyPage }) => studyPage(route));
  }
  try {
    return route.page ? namedPage(site, importer, route) : linkedPage(site, route);
  } catch (error) {
    return <LazyPage page={damagedLinkPage(error, route)} />;
  }
}
