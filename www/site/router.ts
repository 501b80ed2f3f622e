/** Turns the address into a page. A link to a game is taken in, and the address then cleared. */
import { ATTRIBUTES } from "../element/attributes";
import { asCodedError } from "../engine/errors";
import { readPosition } from "../engine/positions";
import { checkAttributes } from "./current-game";
import type { Params } from "./links";
import type { Page, Site } from "./page";
import { clubsPage } from "./pages/clubs";
import { damagedPage } from "./pages/damaged";
import { historyPage } from "./pages/history";
import { learnPage } from "./pages/learn";
import { morePage } from "./pages/more";
import { openPage } from "./pages/open";
import { playPage } from "./pages/play";
import { printPage } from "./pages/print";
import { puzzlesPage } from "./pages/puzzles";
import { reviewPage, viewerPage } from "./pages/viewer";

const PAGES = new Map<string, (site: Site, params: Params) => Page>([
  ["learn", learnPage],
  ["puzzles", puzzlesPage],
  ["more", morePage],
  ["history", historyPage],
  ["review", reviewPage],
  ["open", openPage],
  ["print", printPage],
  ["clubs", clubsPage],
]);

/** These two dress the whole site, and start no game. */
const LOOKS: string[] = ["lang", "theme"];

function followLink(site: Site, params: Params): Page {
  const names = ATTRIBUTES.filter((name) => params[name]?.trim() && !LOOKS.includes(name));
  const {
    moves,
    mode: named,
    ...attributes
  } = Object.fromEntries(names.map((name) => [name, params[name] ?? ""]));
  const record = params.game ?? moves;
  const mode = named?.trim().toLowerCase() ?? (attributes.puzzle ? "puzzle" : "play");
  checkAttributes({ ...attributes, mode });
  const position = record === undefined ? undefined : readPosition(record, attributes.rules);
  if (mode !== "play")
    return viewerPage(site, { ...attributes, mode, ...(position && { moves: position.record }) });
  if (position) site.game.receive(position, attributes);
  else if (names.length > 0) site.game.start(attributes);
  // A reload then resumes the game, rather than opening the link again.
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  return playPage(site);
}

export function pageFor(site: Site, params: Params): Page {
  try {
    return (PAGES.get(params.page ?? "") ?? followLink)(site, params);
  } catch (error) {
    return damagedPage(site, asCodedError(error), params);
  }
}
