/** A player's games: results by level, games to resume and games to review. */
import { asCodedError } from "../../engine/errors";
import { readPosition } from "../../engine/positions";
import type { Snapshot } from "../../engine/values";
import { icon } from "../../view/icons";
import { button, html } from "../../view/markup";
import { titleOf } from "../../view/rule-picker";
import { SITE_ICONS } from "../icons";
import type { Page, Site } from "../page";
import { stillBoard } from "../still-board";
import type { Listed } from "../store/games";

const BATCH = 20;

/** Storage vouches for a record's form, and not for its moves. */
function readStored(record: string): Snapshot | null {
  try {
    return readPosition(record);
  } catch (error) {
    asCodedError(error);
    return null;
  }
}

function results(site: Site, games: Listed[]): HTMLElement | null {
  const { history } = site.texts;
  const rows = site.messages.levels.flatMap(([name], i) => {
    const played = games.filter(
      ({ opponent, winner, linked }) => winner && !linked && opponent === String(i + 1),
    );
    const won = played.filter(({ winner, seat }) => winner === seat).length;
    const counts = [won, played.length - won].map((count) =>
      html("td", {}, count.toLocaleString(site.language)),
    );
    return played.length > 0
      ? [html("tr", {}, html("th", { scope: "row" }, `${site.messages.level(i + 1)} · ${name}`), ...counts)]
      : [];
  });
  const head = html(
    "tr",
    {},
    ...[site.messages.settings.opponent, history.won, history.lost].map((text) =>
      html("th", { scope: "col" }, text),
    ),
  );
  return rows.length > 0
    ? html("table", { class: "card" }, html("thead", {}, head), html("tbody", {}, ...rows))
    : null;
}

function row(
  site: Site,
  { id, record, opponent, seat, winner, time }: Listed,
  dates: Intl.DateTimeFormat,
): HTMLElement {
  const { texts, messages } = site;
  const outcome = !winner
    ? texts.history.resume
    : !seat
      ? messages.wins[winner]
      : winner === seat
        ? texts.history.victory
        : texts.history.defeat;
  const position = readStored(record);
  const against = opponent === "human" ? messages.twoPlayers : messages.level(Number(opponent));
  const title = position ? `${titleOf(position.rules)} · ${against}` : against;
  const open = (): void => {
    if (!winner) site.game.resume(id);
    site.go(winner ? { page: "review", id } : {});
  };
  const remove = (): void => {
    if (!confirm(texts.history.confirm)) return;
    const isCurrent = site.store.currentGame === id;
    site.store.games.remove(id);
    if (isCurrent) site.game.resume("");
    site.go({ page: "history" });
  };
  const text = html(
    "span",
    { class: "grow" },
    html("b", {}, title),
    " ",
    html("span", { class: "note" }, dates.format(time)),
  );
  return html(
    "li",
    { class: "card game" },
    button(
      { class: "row" },
      open,
      position && stillBoard(position),
      text,
      " ",
      html("span", { class: "outcome", "data-won": winner !== null && winner === seat }, outcome),
    ),
    button(
      { class: "quiet", "aria-label": `${texts.history.remove}: ${title}`, title: texts.history.remove },
      remove,
      icon(SITE_ICONS.remove),
    ),
  );
}

/** Only a batch at a time is put on the page, however many games there are. */
function section(site: Site, title: string, games: Listed[]): HTMLElement | null {
  if (games.length === 0) return null;
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const list = html("ul", { class: "list" });
  const extend = (): HTMLElement | undefined => {
    const rows = games
      .slice(list.children.length, list.children.length + BATCH)
      .map((game) => row(site, game, dates));
    list.append(...rows);
    more.hidden = list.children.length >= games.length;
    return rows[0];
  };
  const more = button({}, () => extend()?.querySelector("button")?.focus(), site.texts.history.more);
  extend();
  return html("section", {}, html("h2", {}, title), list, more);
}

export function historyPage(site: Site): Page {
  const { history, more } = site.texts;
  const games = site.store.games.list();
  const content = [
    games.length === 0 && html("p", { class: "note" }, history.empty),
    results(site, games),
    section(
      site,
      history.unfinished,
      games.filter(({ winner }) => !winner),
    ),
    section(
      site,
      history.finished,
      games.filter(({ winner }) => winner),
    ),
  ];
  return { title: more.history[0], section: "more", layout: "column", content };
}
