/** The standings on paper, and then the cross table or the bracket. */
import type { JSX } from "preact";
import { Paper } from "../../../ui/paper/paper";
import { useTranslation } from "../../../ui/site";
import type { DeskProps } from "../desk-props";
import { DESK_MESSAGES, progressOf } from "../messages";
import { Bracket } from "../standings/bracket";
import { CrossTable } from "../standings/cross-table";
import { FigureNotes, StandingsTable } from "../standings/standings-table";

export function StandingsSheet({ state }: DeskProps): JSX.Element {
  const texts = useTranslation(DESK_MESSAGES);
  const [title, isKnockout] = [state.title || texts.untitled, state.system === "knockout"];
  return (
    <>
      <Paper title={title} note={progressOf(state, texts)} isFlowing>
        <StandingsTable state={state} />
        <FigureNotes state={state} />
      </Paper>
      <Paper title={title} note={isKnockout ? texts.standings.bracket : texts.cross.title} isFlowing>
        {isKnockout ? <Bracket state={state} /> : <CrossTable state={state} isPrinted />}
        {!isKnockout && <p class="note">{texts.cross.key}</p>}
      </Paper>
    </>
  );
}
