/** One game in the history. */
import type { JSX } from "preact";
import { isUnsent, opponentIn, seatIn } from "../../play/game-state";
import { TITLES } from "../../view/rule-picker";
import { opponentName } from "../../view/wording";
import { useMessages, useSite, useTranslation } from "../site";
import { type Entry, gameIn } from "../store/games";
import { Icon } from "../ui/icon";
import { StillBoard } from "../ui/still-board";
import { HISTORY_MESSAGES } from "./messages";

export function GameRow({ entry, dates }: { entry: Entry; dates: Intl.DateTimeFormat }): JSX.Element {
  const site = useSite();
  const [texts, messages] = [useTranslation(HISTORY_MESSAGES), useMessages()];
  const { id, result, playedBy, time } = entry;
  const [game, seat, opponent] = [gameIn(entry), seatIn(entry), opponentIn(entry)];
  const isByLink = opponent === "link";
  const owesMove = game !== null && isUnsent(game);
  // A finished game that no one level played whole is put down to none.
  const level = typeof playedBy === "number" ? messages.level(playedBy) : messages.names.computer;
  const against = result && typeof opponent === "number" ? level : opponentName(opponent, messages);
  const { rules = "", columns, rows } = game?.position ?? {};
  const title = game ? `${TITLES[rules] ?? `${columns}×${rows}`} · ${against}` : against;

  const outcome = (): string => {
    if (owesMove) return texts.unsent;
    if (result)
      return !seat ? messages.wins[result.winner] : result.winner === seat ? texts.victory : texts.defeat;
    if (!isByLink) return texts.resume;
    return game?.position.toMove === seat ? messages.turn.you : messages.turn.rival;
  };
  const open = (): void => {
    if (result && !owesMove) site.router.go({ page: "review", id }, { from: "history" });
    else if (site.game.resume(entry)) site.router.go({});
  };
  const remove = (): void => {
    if (!confirm(texts.confirm)) return;
    site.store.games.delete(id);
    site.game.sync(true);
    document.querySelector("main")?.focus({ preventScroll: true });
  };
  return (
    <li class="card game">
      <button type="button" class="row" onClick={open}>
        {game && <StillBoard position={game.position} />}
        <span class="grow">
          <b>{title}</b> {isByLink && seat && <span class="note">{messages.link.seat[seat]} </span>}
          <span class="note">{dates.format(time)}</span>
        </span>{" "}
        <span class="outcome" data-stressed={owesMove || result?.winner === seat ? "" : undefined}>
          {outcome()}
        </span>
      </button>
      <button
        type="button"
        class="quiet"
        aria-label={`${texts.remove}: ${title}`}
        title={texts.remove}
        onClick={remove}
      >
        <Icon name="remove" />
      </button>
    </li>
  );
}
