/** A diploma for each player down to a rank. Only the first three name a place, once it is settled. */
import type { JSX } from "preact";
import { titleOf } from "../../../../view/rule-picker";
import { Icon } from "../../../ui/icon";
import { useTranslation } from "../../../ui/site";
import { useDates } from "../../../ui/use-dates";
import type { DeskProps } from "../desk-props";
import { DESK_MESSAGES } from "../messages";

export function Diplomas({ state, lastRank }: DeskProps & { lastRank: number }): JSX.Element {
  const { print: texts } = useTranslation(DESK_MESSAGES);
  const date = useDates({ dateStyle: "long" }).format(state.began);
  const rows = state.standings
    .filter(({ games, points }) => games + points > 0)
    .map(({ player }) => ({ player, rank: state.places[player] ?? Infinity }))
    .filter(({ rank }) => rank <= lastRank);
  return (
    <>
      {rows.map(({ player, rank }) => (
        <article key={player} class="paper">
          <div class="diploma">
            <Icon name={rank <= 3 ? "championship" : "puzzles"} />
            <h2>{texts.diploma}</h2>
            <p>{texts.awardedTo}</p>
            <p class="holder">
              <bdi>{state.players[player]?.name}</bdi> <small>{state.players[player]?.group}</small>
            </p>
            <p>
              {rank <= 3
                ? texts.forPlace(rank, titleOf(state.rules))
                : texts.forPlaying(titleOf(state.rules))}
            </p>
            <p class="event">{state.title}</p>
            <p>{date}</p>
            <p class="signed">{texts.organiser}</p>
          </div>
        </article>
      ))}
    </>
  );
}
