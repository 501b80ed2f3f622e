/** A round on paper: its pairings for the wall, and a slip for each table. */
import type { JSX } from "preact";
import { seatingOf } from "../../../model/tournaments/tables";
import { inPages, Paper } from "../../../ui/paper/paper";
import { useTranslation } from "../../../ui/site";
import type { DeskProps } from "../desk-props";
import { DESK_MESSAGES } from "../messages";

const SLIPS_PER_PAGE = 8;
const SCORES = {
  first: "1–0",
  second: "0–1",
  "first-by-forfeit": "+ −",
  "second-by-forfeit": "− +",
  "both-absent": "− −",
};

export function PairingSheet({ state, round }: DeskProps): JSX.Element {
  const { rounds, print: texts, untitled } = useTranslation(DESK_MESSAGES);
  return (
    <Paper title={state.title || untitled} note={rounds.name(round + 1, state.plannedRounds)} isFlowing>
      <table class="pairings">
        <thead>
          <tr>
            {texts.headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seatingOf(state, round).map(({ board, table, pairing: { first, second, result } }) => (
            <tr key={board}>
              <th scope="row">{table ?? "–"}</th>
              <td>{state.names[first]}</td>
              <td>{table && result && SCORES[result]}</td>
              <td>{second === null ? <i>{rounds.bye}</i> : state.names[second]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Paper>
  );
}

export function ResultSlips({ state, round }: DeskProps): JSX.Element {
  const { rounds, print: texts, untitled } = useTranslation(DESK_MESSAGES);
  const tables = seatingOf(state, round).filter(({ table }) => table);
  const line = (player: number | null, note: string): JSX.Element => (
    <p class="slip-player">
      {Array.from({ length: state.bestOf }, (_, game) => (
        <span key={game} class="box" />
      ))}
      <span>
        <bdi>{state.names[player ?? -1]}</bdi> <small>{note}</small>
      </span>
    </p>
  );
  return (
    <>
      {inPages(tables, SLIPS_PER_PAGE).map((page, i) => (
        <Paper key={i} title={state.title || untitled} note={rounds.name(round + 1, state.plannedRounds)}>
          <div class="slips">
            {page.map(({ table, pairing }) => (
              <div key={table}>
                <h3>{`${rounds.name(round + 1, null)} · ${rounds.table(table ?? 0)}`}</h3>
                <p>{state.bestOf > 1 ? texts.tickEach : texts.tick}</p>
                {line(pairing.first, rounds.starts)}
                {line(pairing.second, "")}
                <p class="signed">{texts.signatures}</p>
              </div>
            ))}
          </div>
        </Paper>
      ))}
    </>
  );
}
