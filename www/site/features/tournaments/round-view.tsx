/** One round: its tables, who is not in it, and the way on to the next. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { toFragment } from "../../model/links/routes";
import { seatingOf } from "../../model/tournaments/tables";
import { PrintLink } from "../../ui/buttons";
import { Icon } from "../../ui/icon";
import { removeWithUndo } from "../../ui/remove-with-undo";
import { useSite, useTranslation } from "../../ui/site";
import { deskAddress, sheetAddress } from "./addresses";
import { type DeskProps, useDeskAction } from "./desk-props";
import { LiveBoards } from "./live-round/live-boards";
import { StartLive } from "./live-round/start-live";
import { DESK_MESSAGES } from "./messages";
import { TableDialog } from "./table-dialog";
import { TableRow } from "./table-row";

function RoundPicker({ desk, state: { rounds, plannedRounds }, round }: DeskProps): JSX.Element {
  const texts = useTranslation(DESK_MESSAGES).rounds;
  const step = (to: number, icon: "previous" | "next"): JSX.Element =>
    rounds[to] ? (
      <a
        class="call"
        href={toFragment(deskAddress("rounds", desk.id, to === rounds.length - 1 ? undefined : to))}
        aria-label={texts.name(to + 1, null)}
      >
        <Icon name={icon} />
      </a>
    ) : (
      <span />
    );
  return (
    <div class="round-picker">
      {step(round - 1, "previous")}
      <h2>{texts.name(round + 1, plannedRounds)}</h2>
      {step(round + 1, "next")}
    </div>
  );
}

/** What keeps the next round from being paired, or the button that pairs it. */
function NextStep({ desk, state }: DeskProps): JSX.Element {
  const { router } = useSite();
  const [{ rounds: texts }, attempt] = [useTranslation(DESK_MESSAGES), useDeskAction()];
  const { rounds, isFinished, isEnded, system } = state;
  const open = rounds.findIndex((boards) => boards.some(({ result }) => result === null));
  const pair = (): void => {
    if (!attempt(() => desk.pairRound())) return;
    router.go(deskAddress("rounds", desk.id));
    scrollTo(0, 0);
  };
  const missing = rounds[open]?.filter(({ result }) => result === null).length ?? 0;
  return (
    <section class="next-step">
      <p role="status">{isFinished ? texts.finished : open >= 0 ? texts.missing(missing, open + 1) : ""}</p>
      {isFinished && (
        <a class="call primary" href={toFragment(deskAddress("standings", desk.id))}>
          {texts.seeStandings}
        </a>
      )}
      {open < 0 && !isEnded && (!isFinished || system === "swiss") && (
        <button type="button" class={isFinished ? undefined : "primary"} onClick={pair}>
          {isFinished ? texts.oneMore : texts.pair(rounds.length + 1)}
        </button>
      )}
      {isEnded && (
        <button type="button" onClick={() => desk.change((tournament) => tournament.reopen())}>
          {texts.reopen}
        </button>
      )}
    </section>
  );
}

export function RoundView(props: DeskProps): JSX.Element {
  const { desk, state, round } = props;
  const site = useSite();
  const { router, language } = site;
  const [{ rounds: texts }, attempt] = [useTranslation(DESK_MESSAGES), useDeskAction()];
  const seating = useMemo(() => seatingOf(state, round), [state, round]);
  const { names, rounds, openByes, wronglyAdvanced } = state;
  const isLast = round === rounds.length - 1;
  const shown = seating.find(({ board }) => router.dialog === `board-${board + 1}`);
  const takeBack = (): void =>
    removeWithUndo(site, texts.name(round + 1, null), () => attempt(() => desk.unpairRound()));
  const end = (): void => {
    if (rounds.flat().every(({ result }) => result !== null) || confirm(texts.confirmEnd))
      desk.change((tournament) => tournament.end());
  };
  if (round < 0) return <NextStep {...props} />;
  return (
    <section class="round">
      <RoundPicker {...props} />
      {wronglyAdvanced.length > 0 && (
        <p class="problem" role="alert">
          {texts.wronglyAdvanced(
            new Intl.ListFormat(language.value).format(wronglyAdvanced.map((player) => names[player] ?? "")),
          )}
        </p>
      )}
      <StartLive {...props} />
      <LiveBoards {...props} />
      <p class="note">{texts.how}</p>
      <ol class="tables">
        {seating.map((seat) => (
          <TableRow
            key={seat.board}
            {...props}
            seat={seat}
            onOptions={() => router.openDialog(`board-${seat.board + 1}`)}
          />
        ))}
      </ol>
      {isLast &&
        openByes.map(
          (board, player) =>
            board !== null && (
              <button
                key={player}
                type="button"
                onClick={() => attempt(() => desk.change((tournament) => tournament.fillBye(player)))}
              >
                {texts.fillBye(names[player] ?? "", names[rounds[round]?.[board]?.first ?? -1] ?? "")}
              </button>
            ),
        )}
      <NextStep {...props} />
      <div class="pills">
        <PrintLink to={sheetAddress(desk.id, "pairings", round)} isQuiet />
        {isLast && !state.isFinished && (
          <button type="button" class="quiet" onClick={end}>
            <Icon name="resign" />
            {texts.end}
          </button>
        )}
        {isLast && !state.isEnded && (
          <button type="button" class="quiet" onClick={takeBack}>
            <Icon name="undo" />
            {texts.takeBack}
          </button>
        )}
      </div>
      {shown && <TableDialog {...props} seat={shown} />}
    </section>
  );
}
