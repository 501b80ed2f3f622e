/** The way in to the puzzles: today's, the five grades and the player's progress. */
import { puzzlesOf, todaysPuzzle } from "../../engine/collection";
import { readPosition } from "../../engine/positions";
import type { Puzzle } from "../../engine/values";
import { choices } from "../../view/fields";
import { ICONS, icon } from "../../view/icons";
import { html } from "../../view/markup";
import { TITLES } from "../../view/rule-picker";
import { SITE_ICONS } from "../icons";
import { hashOf } from "../links";
import type { Page, Site } from "../page";
import { stillBoard } from "../still-board";

export const GRADES = [1, 2, 3, 4, 5];

/** The first unsolved puzzle of the grade that follows `after`, going round. Only then do solved ones return. */
export function nextPuzzle({ store }: Site, rules: string, grade: number, after?: string): Puzzle {
  const all = puzzlesOf(rules, grade);
  const start = all.findIndex(({ id }) => id === after) + 1;
  const round = [...all.slice(start), ...all.slice(0, start)];
  const { progress } = store;
  return (
    round.find(({ id }) => !progress.has(id)) ??
    (round[start > 0 ? 0 : Math.floor(Math.random() * round.length)] as Puzzle)
  );
}

function dailyCard({ texts: { puzzles: texts }, store: { progress } }: Site, rules: string): HTMLElement {
  const daily = todaysPuzzle(rules);
  const position = readPosition(daily.record);
  const solved = progress.has(daily.id);
  const streak = progress.streak();
  return html(
    "a",
    { class: "card daily", href: hashOf({ puzzle: daily.id }) },
    stillBoard(position),
    html(
      "div",
      {},
      html("h2", {}, texts.daily),
      html("p", { class: "note" }, streak > 0 ? texts.streak(streak) : texts.noStreak),
      html(
        "span",
        { class: solved ? "call" : "call primary" },
        solved && icon(SITE_ICONS.done),
        solved ? texts.solved : texts.solve,
      ),
    ),
  );
}

function gradeRow(site: Site, rules: string, grade: number): HTMLElement {
  const { texts, messages, store } = site;
  const { progress } = store;
  const all = puzzlesOf(rules, grade);
  const solved = all.filter(({ id }) => progress.has(id)).length;
  const link = html(
    "a",
    {
      class: "card row",
      href: hashOf({ puzzle: nextPuzzle(site, rules, grade, store.preferences.skipped).id }),
    },
    html(
      "span",
      { class: "stars", role: "img", "aria-label": messages.puzzle.grade(grade) },
      "★".repeat(grade),
    ),
    html(
      "span",
      { class: "grow" },
      html("b", {}, texts.puzzles.grades[grade - 1]),
      html("progress", { value: solved, max: all.length, "aria-hidden": "true" }),
    ),
    html("span", { class: "note" }, texts.puzzles.count(solved, all.length)),
    icon(ICONS.next),
  );
  return html("li", {}, link);
}

export function puzzlesPage(site: Site): Page {
  const { texts, messages, store } = site;
  const { puzzleRules, rules: playing } = store.preferences;
  const rules = [puzzleRules, playing].find((name) => name && Object.hasOwn(TITLES, name)) ?? "classic";
  const games = choices(messages.settings.game, Object.entries(TITLES), rules, (name) => {
    store.setPreferences({ puzzleRules: name });
    site.refresh();
  });
  games.dataset.keepFocus = "game";
  const grades = html("ul", { class: "list" }, ...GRADES.map((grade) => gradeRow(site, rules, grade)));
  return {
    title: texts.nav.puzzles,
    section: "puzzles",
    layout: "column",
    content: [games, dailyCard(site, rules), grades],
  };
}
