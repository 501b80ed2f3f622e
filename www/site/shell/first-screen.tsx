/** The first screen, with what a pupil's class has for them or else today's five minutes. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { opponentOfGame } from "../../play/game-state";
import { PlayPage } from "../features/play/play-page";
import { isReturning } from "../features/today/returning";
import { TodayStrip } from "../features/today/today-strip";
import { MEMBERSHIP } from "../model/classroom/kinds";
import { SEAT } from "../model/games/kinds";
import type { Route } from "../model/links/routes";
import type { Store } from "../model/store";
import { useSite } from "../ui/site";
import { useLoaded } from "../ui/use-loaded";

/** A timed game that was begun longer ago than this is over, whatever the server is doing. */
const TIMED_GAME_MS = 2 * 60 * 60 * 1000;

/** The live game whose clock may be running for the player. */
export function runningGame({ person }: Store): Route | undefined {
  const seat = person
    .table(SEAT)
    .list()
    .find(({ isOver, isTimed, time }) => isTimed && !isOver && Date.now() - time < TIMED_GAME_MS);
  return seat && (seat.event ? { page: "event", id: seat.event } : { live: seat.id });
}

export function FirstScreen(): JSX.Element {
  const { store, game } = useSite();
  // Decided once, so that the board does not move under a finger.
  const [today] = useState(() =>
    isReturning(store) && opponentOfGame(game.current.game) !== "link" ? <TodayStrip /> : null,
  );
  const isMember = store.person.table(MEMBERSHIP).ids().length > 0;
  const strip = useLoaded(
    async () => (isMember ? import("../features/homework/this-week").catch(() => null) : null),
    String(isMember),
  );
  return (
    <PlayPage
      above={(hasNextStep) => {
        const otherwise = hasNextStep ? null : today;
        return strip ? <strip.ThisWeek otherwise={otherwise} /> : otherwise;
      }}
    />
  );
}
