/** A knockout as a column for each round, with empty places for the rounds to come. */
import type { JSX } from "preact";
import type { Board } from "../../../../engine/tournaments";
import type { DeskState } from "../../../model/tournaments/desk";
import { useTranslation } from "../../../ui/site";
import { DESK_MESSAGES } from "../messages";

export function Bracket({ state: { rounds, names, bestOf, isFinished } }: { state: DeskState }): JSX.Element {
  const texts = useTranslation(DESK_MESSAGES).rounds;
  const columns: (Board | null)[][] = [...rounds];
  for (let size = rounds.at(-1)?.length ?? 0; size > 1 && !isFinished; ) {
    size = Math.ceil(size / 2);
    columns.push(Array(size).fill(null));
  }
  const line = (board: Board | null, player: number | null | undefined): JSX.Element => {
    const hasWon = board !== null && board.winner !== null && board.winner === player;
    const wins = board?.schedule.filter(({ winner }) => winner !== null && winner === player).length;
    const score = bestOf > 1 && board?.schedule[0]?.winner != null ? wins : "";
    return (
      <span data-won={hasWon || undefined}>
        <bdi>{player === null ? texts.bye : names[player ?? -1]}</bdi>{" "}
        <span>{`${score} ${hasWon ? "✓" : ""}`}</span>
      </span>
    );
  };
  return (
    <div class="bracket">
      {columns.map((boards, round) => (
        <div key={round}>
          <h3>{boards.length === 1 ? texts.final : texts.name(round + 1, null)}</h3>
          <ol>
            {boards.map((board, i) => (
              <li key={i}>
                <div>
                  {line(board, board?.first)}
                  {line(board, board?.second)}
                </div>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
