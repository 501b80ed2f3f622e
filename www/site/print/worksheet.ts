/** Puzzles on paper, six to a page, with their answers apart. */
import { puzzlesOf } from "../../engine/collection";
import { afterMove, readPosition } from "../../engine/positions";
import { search } from "../../engine/searches";
import type { Move, Player, Puzzle, Snapshot } from "../../engine/values";
import { moveName } from "../../play/narration";
import { html } from "../../view/markup";
import { picture } from "../../view/paint/svg-renderer";
import { TILE_BOX, tile } from "../../view/paint/tile";
import { titleOf } from "../../view/rule-picker";
import { ALL_LINES } from "../../view/supply";
import type { Site } from "../page";
import { stillBoard } from "../still-board";
import { INK, sheet } from "./paper";

export const MAX_PUZZLES = 60;
const PER_PAGE = 6;
const ANSWERS_PER_PAGE = 30;

function inPages<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
}

/** An even share of each grade, drawn at random, the easiest first. */
export function drawPuzzles(rules: string, grades: number[], count: number): Puzzle[] {
  return grades.flatMap((grade, i) => {
    const pool = puzzlesOf(rules, grade);
    const share = Math.ceil((count - i) / grades.length);
    return Array.from({ length: share }).flatMap(() =>
      pool.splice(Math.floor(Math.random() * pool.length), 1),
    );
  });
}

/** The quickest win against the longest defence. */
async function solution(position: Snapshot, signal: AbortSignal): Promise<Move[]> {
  if (position.end || signal.aborted) return [];
  const { record } = position;
  const move = await new Promise<Move | null>((resolve, reject) =>
    search({ kind: "advice", record }, (advice) => resolve(advice.move), reject),
  );
  return move ? [move, ...(await solution(afterMove(position, move), signal))] : [];
}

function hand({ tiles }: Snapshot, player: Player, name: string): HTMLElement {
  const ground = tiles.shared ? "shared" : player;
  const piles = ALL_LINES.map((lines) =>
    html(
      "span",
      {},
      picture(TILE_BOX, tile({ lines, ground, flat: true }, INK)),
      `×${tiles[player][lines - 1]}`,
    ),
  );
  return html("div", { class: "left" }, html("b", {}, name), ...piles);
}

function problem({ record, grade, plies }: Puzzle, number: number, { texts, messages }: Site): HTMLElement {
  const position = readPosition(record);
  const { toMove, tiles } = position;
  return html(
    "section",
    { class: tiles.shared ? null : "hands" },
    html(
      "h3",
      {},
      `${number}. ${texts.print.task(plies)}`,
      html("span", { role: "img", "aria-label": messages.puzzle.grade(grade) }, "★".repeat(grade)),
    ),
    stillBoard(position, INK),
    hand(position, toMove, tiles.shared ? messages.board.pile : messages.names.you),
    !tiles.shared && hand(position, toMove === "first" ? "second" : "first", messages.names.rival),
  );
}

export async function worksheets(
  rules: string,
  drawn: Puzzle[],
  site: Site,
  signal: AbortSignal,
): Promise<HTMLElement[]> {
  const { print } = site.texts;
  const { board } = site.messages;
  const title = titleOf(rules);
  const lines = await Promise.all(drawn.map(({ record }) => solution(readPosition(record), signal)));
  const problems = drawn.map((puzzle, i) => problem(puzzle, i + 1, site));
  const answers = lines.map(([first, ...rest], i) =>
    html(
      "p",
      {},
      html("b", {}, `${i + 1}. ${first ? moveName(first) : ""}`),
      first && ` (${site.messages.settings.lines(first.lines)} ${board.directions[first.direction]}). `,
      print.sequel(rest.map(({ to }) => to).join(", ")),
    ),
  );
  return [
    ...inPages(problems, PER_PAGE).map((page) =>
      sheet(
        title,
        print.name,
        html("p", { class: "brief" }, print.brief),
        html("div", { class: "problems" }, ...page),
      ),
    ),
    ...inPages(answers, ANSWERS_PER_PAGE).map((page) =>
      sheet(title, print.answers, html("div", { class: "answers" }, ...page)),
    ),
  ];
}
