/** The standings as one table of values, which the screen, the paper, the CSV and the HTML all show. */
import type { Overview, System } from "../../../../engine/tournaments";
import { html } from "../../../../view/markup";
import type { DeskState } from "../desk";
import type { DeskMessages } from "../messages";

export type Figure = keyof DeskMessages["figures"] & keyof Overview["standings"][number];

/** What each system ranks by, in order, and then the starts. */
export const FIGURES: Record<System, Figure[]> = {
  swiss: ["points", "buchholz", "progressive", "starts"],
  "round-robin": ["points", "direct", "sonnebornBerger", "starts"],
  knockout: ["games", "starts"],
};

/** The headings, and then a row for each player. A number is written as `language` writes it. */
export function standingsAsRows(
  { standings, players, system }: DeskState,
  texts: DeskMessages,
  language: string,
): string[][] {
  const numbers = new Intl.NumberFormat(language, { useGrouping: false });
  const hasGroups = players.some(({ group }) => group);
  const row = (rank: string, name: string, group: string, figures: string[]): string[] => [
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
        String(standing.rank),
        name,
        group,
        FIGURES[system].map((figure) => numbers.format(standing[figure])),
      );
    }),
  ];
}

/** A table with no styles or scripts. All but ASCII is written as references, so it suits a page of any encoding. */
export function toHtml(caption: string, [headings = [], ...rows]: string[][]): string {
  const line = (tag: "th" | "td", cells: string[]): string =>
    html("tr", {}, ...cells.map((cell) => html(tag, {}, cell))).outerHTML;
  const lines = [
    "<table>",
    html("caption", {}, caption).outerHTML,
    line("th", headings),
    ...rows.map((cells) => line("td", cells)),
    "</table>",
  ];
  return lines.join("\n").replace(/\P{ASCII}/gu, (letter) => `&#${letter.codePointAt(0)};`);
}
