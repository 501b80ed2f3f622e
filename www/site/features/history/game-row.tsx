/** One game in the history. */

import type { JSX } from "preact";
import { isUnsent, opponentOfGame, visitorSeat } from "../../../play/game-state";
import { sideRoles } from "../../../play/replay";
import { opponentName } from "../../../view/wording";
import { type Entry, parseGame } from "../../model/games/games";
import { canBeNamed, humanNames, SIDES } from "../../model/games/participants";
import { characterAt } from "../../model/ladder/characters";
import { CHARACTER_MESSAGES } from "../../ui/characters/messages";
import { gameTitle } from "../../ui/game-title";
import { IconButton } from "../../ui/icon-button";
import { LIVE_ENTRY, useLabels } from "../../ui/messages";
import { removeWithUndo } from "../../ui/remove-with-undo";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { StillBoard } from "../../ui/still-board";
import { HISTORY_MESSAGES } from "./messages";
import { NamesButton } from "./names-dialog";

interface GameRowProps {
  entry: Entry;
  dates: Intl.DateTimeFormat;
  /** Whether its game had already ended another way. */
  isReplayed: boolean;
}

export function GameRow({ entry, dates, isReplayed }: GameRowProps): JSX.Element {
  const site = useSite();
  const [texts, messages] = [useTranslation(HISTORY_MESSAGES), useMessages()];
  const { id, result, playedBy, composed, live, time } = entry;
  const [game, seat, opponent] = [parseGame(entry), visitorSeat(entry), opponentOfGame(entry)];
  const isByLink = opponent === "link" && !live;
  const liveTitle = useTranslation(LIVE_ENTRY).title;
  const [character, words] = [characterAt(result ? playedBy : opponent), useTranslation(CHARACTER_MESSAGES)];
  const owesMove = game !== null && isUnsent(game);
  // A finished game that no one level played whole is put down to none.
  const level = typeof playedBy === "number" ? messages.level(playedBy) : messages.names.computer;
  const against = live
    ? liveTitle
    : result && typeof opponent === "number"
      ? level
      : opponentName(opponent, messages);
  const rival = character ? words[character.id].name : against;
  const title = game ? `${gameTitle(game.position)} · ${rival}` : rival;
  const [people, who] = [humanNames(entry, site.store), sideRoles(entry)];
  const names = SIDES.map((side) => people[side] || messages.names[who[side]]).join(" – ");
  const hasName = SIDES.some((side) => people[side]);
  const label = [hasName && names, title, dates.format(time)].filter(Boolean).join(", ");

  const outcome = (): string => {
    if (owesMove) return texts.unsent;
    if (result && seat) return result.winner === seat ? texts.victory : texts.defeat;
    if (result)
      return people[result.winner] ? texts.wins(people[result.winner]) : messages.wins[result.winner];
    if (!isByLink) return texts.resume;
    return game?.position.toMove === seat ? messages.turn.you : messages.turn.rival;
  };
  const open = (): void => {
    if (result && !owesMove) site.router.go({ page: "review", id }, { from: "history" });
    else if (site.game.resume(entry)) site.router.go({});
  };
  const remove = (): void => {
    removeWithUndo(site, label, () => site.store.games.delete(id));
    site.game.sync(true);
  };
  return (
    <li class="card game">
      <button type="button" class="row" onClick={open}>
        {game && <StillBoard position={game.position} />}
        <span class="grow">
          {hasName && <b>{names} </b>}
          {hasName ? <span class="note">{title} </span> : <b>{title} </b>}
          {composed && <span class="note">{texts.composed} </span>}
          {result && result.reason !== "no-move" && <span class="note">{texts.endedBy[result.reason]} </span>}
          {typeof opponent === "number" && result && (isReplayed || entry.aided) && (
            <span class="note">{isReplayed ? texts.afterUndo : texts.aided} </span>
          )}
          {isByLink && seat && !people[seat] && <span class="note">{messages.link.seat[seat]} </span>}
          <span class="note">{dates.format(time)}</span>
        </span>{" "}
        <span class="outcome" data-won={result?.winner === seat ? "" : undefined}>
          {outcome()}
        </span>
      </button>
      <div class="game-tools">
        {canBeNamed(entry, site.store) && <NamesButton entry={entry} game={label} />}
        <IconButton icon="remove" label={useLabels().delete} subject={label} onClick={remove} />
      </div>
    </li>
  );
}
