/** The standings, with a sentence for each figure in them. */
import type { JSX } from "preact";
import type { DeskState } from "../../../model/tournaments/desk";
import { useSite, useTranslation } from "../../../ui/site";
import { DESK_MESSAGES } from "../messages";
import { FIGURES } from "./rows";

export function RankedName({
  state,
  rank,
  player,
}: {
  state: DeskState;
  rank: number;
  player: number;
}): JSX.Element {
  const group = state.players[player]?.group;
  return (
    <th scope="row">
      <span class="ranked">
        <span>{rank}</span>{" "}
        <span>
          <bdi>{state.names[player]}</bdi> {group && <small>{group}</small>}
        </span>
      </span>
    </th>
  );
}

export function StandingsTable({ state, rows }: { state: DeskState; rows?: number }): JSX.Element {
  const texts = useTranslation(DESK_MESSAGES);
  const numbers = new Intl.NumberFormat(useSite().language.value);
  const figures = FIGURES[state.system];
  return (
    <table class="data-table standings">
      <thead>
        <tr>
          <th scope="col">{texts.standings.name}</th>
          {figures.map((figure) => (
            <th key={figure} scope="col">
              {texts.figures[figure][0]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {state.standings.slice(0, rows).map((row) => (
          <tr key={row.player}>
            <RankedName state={state} {...row} />
            {figures.map((figure) => (
              <td key={figure} class={figure === "points" ? "total" : undefined}>
                {numbers.format(row[figure])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function FigureNotes({ state: { system } }: { state: DeskState }): JSX.Element {
  const texts = useTranslation(DESK_MESSAGES);
  return (
    <div class="note figure-notes">
      <p>{texts.standings.order[system]}</p>
      {FIGURES[system].map((figure) => {
        const [name, sentence] = texts.figures[figure];
        return (
          <p key={figure}>
            <b>{name}.</b> {sentence}
          </p>
        );
      })}
    </div>
  );
}
