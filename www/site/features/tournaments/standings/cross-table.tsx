/** Every player's results: by opponent in a small round robin, and otherwise by round. */
import type { JSX } from "preact";
import type { Board } from "../../../../engine/tournaments";
import type { DeskState } from "../../../model/tournaments/desk";
import { inPages } from "../../../ui/paper/paper";
import { useTranslation } from "../../../ui/site";
import { DESK_MESSAGES } from "../messages";
import { RankedName } from "./standings-table";

/** As many columns as fit on paper. */
const MAX_COLUMNS = 16;

interface CrossTableProps {
  state: DeskState;
  /** How many players to show, where that is not all. */
  rows?: number;
  isPrinted?: boolean;
}

export function CrossTable({ state, rows, isPrinted }: CrossTableProps): JSX.Element {
  const {
    cross: texts,
    standings: { name },
    figures,
    rounds: { name: roundName },
  } = useTranslation(DESK_MESSAGES);
  const { standings, rounds, names, system } = state;
  const lineOf = new Map(standings.map(({ player }, i) => [player, i + 1]));
  const byRound = rounds.map(
    (boards) =>
      new Map(
        boards.flatMap((board) => [
          [board.first, board],
          [board.second, board],
        ]),
      ),
  );
  const isByOpponent = system === "round-robin" && standings.length <= MAX_COLUMNS;
  const columns = isByOpponent
    ? standings.map(
        ({ player: other }) =>
          (player: number) =>
            byRound
              .map((boards) => boards.get(player))
              .find((board) => other !== player && (board?.first === other || board?.second === other)),
      )
    : byRound.map((boards) => (player: number) => boards.get(player));

  const cell = (player: number, board: Board | undefined, column: number): JSX.Element => {
    if (!board || (board.second === null && board.winner === null))
      return (
        <td key={column} class={isByOpponent && lineOf.get(player) === column + 1 ? "own" : undefined} />
      );
    const opponent = board.first === player ? board.second : board.first;
    const hasWon = board.winner === player;
    const isForfeit = board.result !== "first" && board.result !== "second";
    const outcome =
      board.result === null
        ? "open"
        : opponent === null
          ? "bye"
          : isForfeit
            ? hasWon
              ? "forfeitWon"
              : "forfeitLost"
            : hasWon
              ? "won"
              : "lost";
    const sign = { open: "…", bye: "+", forfeitWon: "+", forfeitLost: "−", won: "1", lost: "0" }[outcome];
    const starts = opponent !== null && board.first === player;
    const label = [texts.outcomes[outcome], names[opponent ?? -1], starts && texts.started]
      .filter(Boolean)
      .join(", ");
    return (
      <td key={column} title={label} aria-label={label}>
        <b data-won={hasWon || undefined}>{sign}</b>
        <small>{`${starts ? "▴" : ""}${isByOpponent || opponent === null ? "" : lineOf.get(opponent)}`}</small>
      </td>
    );
  };
  const byesOf = (player: number): number =>
    rounds.flat().filter(({ second, winner }) => second === null && winner === player).length;
  const showsByes = isByOpponent && standings.some(({ player }) => byesOf(player) > 0);
  const size = isPrinted ? MAX_COLUMNS : Math.max(1, columns.length);
  const parts = inPages([...columns.entries()], size);
  return (
    <>
      {parts.map((part) => (
        <table key={part[0]?.[0]} class="data-table cross">
          <thead>
            <tr>
              <th scope="col">{name}</th>
              <th scope="col">{figures.points[0]}</th>
              {part.map(([i]) => (
                <th
                  key={i}
                  scope="col"
                  aria-label={isByOpponent ? names[standings[i]?.player ?? -1] : roundName(i + 1, null)}
                >
                  {isByOpponent ? i + 1 : texts.round(i + 1)}
                </th>
              ))}
              {showsByes && <th scope="col">{texts.outcomes.bye}</th>}
            </tr>
          </thead>
          <tbody>
            {standings.slice(0, rows).map(({ player, points }, i) => (
              <tr key={player}>
                <RankedName state={state} rank={i + 1} player={player} />
                <td class="total">{points}</td>
                {part.map(([column, boardOf]) => cell(player, boardOf(player), column))}
                {showsByes && (
                  <td>
                    <b data-won>{"+".repeat(byesOf(player))}</b>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </>
  );
}
