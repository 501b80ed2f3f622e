/** The wrong moves that a class made in one puzzle, on a board that says why each fails. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { orNull } from "../../../engine/errors";
import { PuzzleMode } from "../../../play/puzzle";
import { openWhy, solverAndRival } from "../../../play/why";
import { puzzleOf } from "../../model/homework/set-link";
import { toFragment } from "../../model/links/routes";
import { Board } from "../../ui/board";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { useTranslation } from "../../ui/site";
import { BackLink } from "../../ui/tabs";
import { useStyles } from "../../ui/use-styles";
import { coachAddress } from "./addresses";
import css from "./coach.css?inline";
import { COACH_MESSAGES } from "./messages";
import { useMarks } from "./results-view";

export function WrongMovesPage({ id, puzzleKey }: { id: string; puzzleKey: string }): JSX.Element {
  useStyles(css);
  const all = useTranslation(COACH_MESSAGES);
  const { columns, handedIn } = useMarks(id);
  const column = columns.find(({ item }) => item.key === puzzleKey);
  const number = column?.number ?? 0;
  const [shown, setShown] = useState(0);
  // Read once, so that a hand-in that arrives in another tab leaves the board as it is.
  const boards = useMemo(() => {
    const puzzle = column && orNull(() => puzzleOf(column.item));
    if (!puzzle) return [];
    const { start, info } = puzzle;
    const who = solverAndRival(start);
    const explained = column.mistakes.flatMap(({ cells, count }) => {
      const mode = openWhy(start, { kind: "why", tile: start.moves.length, cells: cells.split(" ") }, who);
      return mode ? [{ mode, count }] : [];
    });
    return explained.length > 0 ? explained : [{ mode: new PuzzleMode(start, info), count: 0 }];
  }, []);
  const [board, title] = [boards[shown], number ? all.results.puzzle(number) : all.set.untitled];
  if (!board)
    return (
      <Page title={title} section="more">
        <BackLink to={coachAddress("results", id)} label={all.set.tabs.results} />
        <p>{all.set.absent}</p>
      </Page>
    );
  return (
    <Page title={title} section="more" layout="stage" rules={board.mode.position.rules}>
      <Board mode={board.mode}>
        <a
          class="quiet"
          href={toFragment(coachAddress("results", id))}
          aria-label={all.set.tabs.results}
          title={all.set.tabs.results}
        >
          <Icon name="back" />
        </a>
        <p class="mode frequency" aria-live="polite">
          {board.count > 0 ? all.mistake.made(number, board.count, handedIn) : all.mistake.none(number)}
        </p>
        {boards.length > 1 && (
          <button
            type="button"
            class="quiet"
            aria-label={all.mistake.next}
            title={all.mistake.next}
            onClick={() => setShown((shown + 1) % boards.length)}
          >
            {`${shown + 1}/${boards.length}`}
            <Icon name="next" />
          </button>
        )}
      </Board>
    </Page>
  );
}
