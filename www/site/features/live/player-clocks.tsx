/** The two players of a live game, each with their clock and whether they are connected. */

import type { JSX } from "preact";
import { opponentOf, type Player } from "../../../engine/values";
import { clockText } from "../../ui/clock-text";
import { useLabels } from "../../ui/messages";
import { useTranslation } from "../../ui/site";
import { useCountdown } from "../../ui/use-countdown";
import type { GameProps } from "./game-props";
import { LIVE_MESSAGES } from "./messages";

const LOW_SECONDS = 20;

interface ClocksProps extends GameProps {
  seat: Player | null;
  names: Record<Player, string>;
}

export function PlayerClocks({
  connection,
  game: { clock, players },
  seat,
  names,
}: ClocksProps): JSX.Element {
  const texts = useTranslation(LIVE_MESSAGES).board;
  const { offline } = useLabels();
  const running = clock?.running;
  const secondsOf = (side: Player): number =>
    Math.ceil(Math.max(0, (clock?.[side] ?? 0) - (running === side ? connection.clockAge : 0)) / 1000);
  useCountdown(Boolean(running), () => secondsOf(running ?? "first"));
  const isCutOff = connection.failure.value !== null;
  const localSide = seat ?? "first";
  const isLow = seat && running === seat && secondsOf(seat) <= LOW_SECONDS;
  return (
    <div class="player-clocks" slot="internal-action">
      {[localSide, opponentOf(localSide)].map((side) => (
        <p
          key={side}
          data-side={side}
          data-running={running === side || undefined}
          data-low={(clock && secondsOf(side) <= LOW_SECONDS) || undefined}
        >
          <span>
            <bdi>{names[side]}</bdi>{" "}
            {(side === seat ? isCutOff : !isCutOff && !players[side]?.online) && <small>{offline}</small>}
          </span>{" "}
          {clock && <b role="timer">{clockText(secondsOf(side))}</b>}
        </p>
      ))}
      <span class="spoken" aria-live="assertive">
        {isLow && texts.lowTime}
      </span>
    </div>
  );
}
