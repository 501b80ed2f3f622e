/** A board of its own for a puzzle, a replay or a review. The game in progress waits meanwhile. */
import { presenterOf } from "../../element/game-element";
import { findPuzzle, todaysPuzzle } from "../../engine/collection";
import { readPosition } from "../../engine/positions";
import type { Puzzle } from "../../engine/values";
import { Replay } from "../../play/replay";
import { ICONS, icon } from "../../view/icons";
import { button, html } from "../../view/markup";
import { SITE_ICONS } from "../icons";
import { hashOf, type Params } from "../links";
import type { Page, Site } from "../page";
import { openShare } from "../share/dialog";
import { historyPage } from "./history";
import { nextPuzzle } from "./puzzles";
import { stagePage } from "./stage";

function shareButton(site: Site, share: () => void): HTMLElement {
  return button({ class: "quiet" }, share, icon(SITE_ICONS.share), site.texts.share.title);
}

function collectedPage(site: Site, puzzle: Puzzle, attributes: Params): Page {
  const { texts, store } = site;
  const position = readPosition(puzzle.record);
  site.entitle(position.rules);
  const goOn = (): void => site.go({ puzzle: nextPuzzle(site, position.rules, puzzle.grade, puzzle.id).id });
  const next = button(
    { slot: "internal-action", class: "primary", hidden: true },
    goOn,
    texts.puzzles.next,
    icon(ICONS.next),
  );
  const board = html("sinapsis-game", { ...attributes, class: "stage", puzzle: puzzle.id }, next);
  board.addEventListener("sinapsis-solved", ({ detail }) => store.progress.add(puzzle.id, detail.mistakes));
  const presenter = presenterOf(board);
  presenter.onUpdate = () => {
    const { position: now, seat } = presenter.session.top ?? {};
    next.hidden = !now?.end || now.end.winner !== seat;
  };
  const pass = (): void => {
    store.setPreferences({ skipped: puzzle.id });
    goOn();
  };
  const title = todaysPuzzle(position.rules).id === puzzle.id ? texts.puzzles.daily : texts.puzzles.one;
  const skip = button({ class: "quiet" }, pass, icon(ICONS.next), texts.puzzles.another);
  return stagePage(
    title,
    "puzzles",
    board,
    skip,
    shareButton(site, () => openShare(site, position, { puzzle: puzzle.id })),
  );
}

export function viewerPage(site: Site, attributes: Params): Page {
  const { mode = "", moves, puzzle = "daily", rules } = attributes;
  const id = puzzle.trim().toLowerCase();
  if (mode === "puzzle" && !moves)
    return collectedPage(site, id === "daily" ? todaysPuzzle(rules) : findPuzzle(id), attributes);
  const position = readPosition(moves ?? "", rules);
  site.entitle(position.rules);
  const board = html("sinapsis-game", { ...attributes, class: "stage" });
  const share = shareButton(site, () => openShare(site, position, { game: position.record, mode }));
  return mode === "puzzle"
    ? stagePage(site.texts.puzzles.one, "puzzles", board, share)
    : stagePage(site.texts.clubs.modes[mode === "diagram" ? mode : "replay"], "play", board, share);
}

export function reviewPage(site: Site, { id = "" }: Params): Page {
  const saved = site.store.games.get(id);
  if (!saved) return historyPage(site);
  const { record, seat } = saved;
  const position = readPosition(record);
  site.entitle(position.rules);
  const board = html("sinapsis-game", { class: "stage", mode: "replay", moves: record });
  board.addEventListener("sinapsis-ready", () =>
    presenterOf(board).session.open(new Replay(position, { seat, reviewing: true })),
  );
  const back = html(
    "a",
    { class: "quiet", href: hashOf({ page: "history" }) },
    icon(ICONS.back),
    site.texts.more.history[0],
  );
  return stagePage(
    site.messages.actions.review,
    "more",
    board,
    back,
    shareButton(site, () => openShare(site, position)),
  );
}
