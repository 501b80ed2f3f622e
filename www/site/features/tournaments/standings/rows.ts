/** The standings as one table of values, which the screen, the paper, the CSV and the HTML all show. */
import type { Overview, System } from "../../../../engine/tournaments";
import { html } from "../../../../view/markup";
import type { DeskState } from "../../../model/tournaments/desk";
import type { DeskMessages } from "../messages";

export type Figure = keyof DeskMessages["figures"] & keyof Overview["standings"][number];

/** What each system ranks by, in order, and then the starts. */
export const FIGURES: Record<System, Figure[]> = {
  swiss: ["points", "buchholz", "progressive", "starts"],
  "round-robin": ["points", "direct", "sonnebornBerger", "starts"],
  knockout: ["games", "starts"],
};

type Cell = string | number;

/** The headings, and then a row for each player. */
export function standingsAsRows({ standings, players, system }: DeskState, texts: DeskMessages): Cell[][] {
  const hasGroups = players.some(({ group }) => group);
  const row = (rank: Cell, name: string, group: string, figures: Cell[]): Cell[] => [
    rank,
    name,
    ...(hasGroups ? [group] : []),
    ...figures,
  ];
  const { rank, name, group } = texts.standings;
  return [
    row(
      rank,
      name,
      group,
      FIGURES[system].map((figure) => texts.figures[figure][0]),
    ),
    ...standings.map((standing) => {
      const { name = "", group = "" } = players[standing.player] ?? {};
      return row(
        standing.rank,
        name,
        group,
        FIGURES[system].map((figure) => standing[figure]),
      );
    }),
  ];
}

/** A table with no styles or scripts. All but ASCII is written as references, so it suits a page of any encoding. */
export function toHtml(caption: string, [headings = [], ...rows]: Cell[][], language: string): string {
  const line = (tag: "th" | "td", cells: Cell[]): string =>
    html("tr", {}, ...cells.map((cell) => html(tag, {}, cell.toLocaleString(language)))).outerHTML;
  const lines = [
    "<table>",
    html("caption", {}, caption).outerHTML,
    line("th", headings),
    ...rows.map((cells) => line("td", cells)),
    "</table>",
  ];
  return lines.join("\n").replace(/\P{ASCII}/gu, (letter) => `&#${letter.codePointAt(0)};`);
}
