/** A pairing that is played on the desk's own device. Each move is stored, and the result fills itself in. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { orNull } from "../../../engine/errors";
import { emptyPosition, readPosition } from "../../../engine/positions";
import { newGame } from "../../../play/game-state";
import { Match } from "../../../play/match";
import type { Mode, Overlay } from "../../../play/mode";
import { DEFAULT_OPTIONS, type GameOptions } from "../../../play/options";
import { reviewOf } from "../../../play/replay";
import type { ViewModel } from "../../../play/view-model";
import { toFragment } from "../../model/links/routes";
import { shortName } from "../../model/people/names";
import { findGame } from "../../model/tournaments/tables";
import { Board } from "../../ui/board";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { Redirect } from "../../ui/redirect";
import { useTranslation } from "../../ui/site";
import { deskAddress } from "./addresses";
import type { DeskProps } from "./desk-props";
import { DESK_MESSAGES } from "./messages";

const OPTIONS: GameOptions = {
  ...DEFAULT_OPTIONS,
  opponent: "human",
  side: "first",
  hide: ["targets", "undo", "hints", "settings"],
};

/** A game that cannot be begun again. */
class PairedGame extends Match {
  protected override render(model: ViewModel): void {
    super.render(model);
    model.buttons = model.buttons.filter(({ action }) => action === "review");
  }

  override overlay(overlay: Overlay): Mode | undefined {
    const { game } = this;
    return overlay.kind === "review" && game.result ? reviewOf(game, { tile: overlay.tile }) : undefined;
  }
}

export function TableGamePage({ desk, state, gameKey: key }: DeskProps & { gameKey: string }): JSX.Element {
  const {
    rounds: texts,
    table: { backToRound },
  } = useTranslation(DESK_MESSAGES);
  const found = findGame(state, key);
  const stored = state.games[key]?.record;
  const open = (): PairedGame =>
    new PairedGame(
      newGame(orNull(() => readPosition(stored ?? "", state.rules)) ?? emptyPosition(state.rules), OPTIONS),
    );
  // Another tab may have moved in the same game.
  const held = useMemo(() => ({ mode: open(), record: stored }), []);
  if (stored !== held.record) Object.assign(held, { mode: open(), record: stored });
  if (!found) return <Redirect to={deskAddress("rounds", desk.id)} />;
  const onState = (): void => {
    const { position, result } = held.mode.game;
    if (position.moves.length > 0 && position.record !== held.record) {
      held.record = position.record;
      desk.noteGame(key, { record: position.record });
    }
    if (result) desk.fillResult(key, result.winner);
  };
  const names = {
    first: shortName(state.names[found.players.first] ?? ""),
    second: shortName(state.names[found.players.second] ?? ""),
  };
  const place = `${texts.name(found.round + 1, null)} · ${texts.table(found.table)}`;
  return (
    <Page title={place} section="more" layout="stage" rules={state.rules}>
      <Board mode={held.mode} options={OPTIONS} host={{ names }} onState={onState}>
        <a
          class="quiet"
          href={toFragment(deskAddress("rounds", desk.id, found.round))}
          aria-description={backToRound}
        >
          <Icon name="back" />
          {place}
        </a>
      </Board>
    </Page>
  );
}
