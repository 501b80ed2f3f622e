/** A live game on the board, for a player or a spectator. It offers no aid before the end. */

import { orNull } from "../../../engine/errors";
import { afterMove, isSameGame, readPosition } from "../../../engine/positions";
import { opponentOf, type Player, type Snapshot } from "../../../engine/values";
import type { Who } from "../../../messages/messages";
import { Mode, type ModeRequest, type Overlay } from "../../../play/mode";
import { reviewOf } from "../../../play/replay";
import type { Message } from "../../../play/status";
import type { Action, ViewModel } from "../../../play/view-model";
import type { LiveGame } from "../../model/server/live-game";
import type { SentMove } from "../../model/server/seats";
import { gameStateOf, seatName } from "../../model/server/seats";

export interface LiveState {
  game: LiveGame;
  pending: SentMove | null;
  isConnected: boolean;
}

/** The keys of the mode's `host` messages. */
export type LiveText =
  | "reconnecting"
  | "sending"
  | "watching"
  | "paused"
  | "cancelled"
  | "rematchOffered"
  | `${"resigned" | "time" | "absent" | "away"}:${Player}`;

const text = (key: LiveText): Message => ({ type: "host", key });

/** The server's position, with the player's own tile on it while that is on its way. */
function positionOf({ game, pending }: LiveState): Snapshot {
  const position = readPosition(game.record);
  const isNext = !game.end && pending?.tile === position.moves.length + 1;
  return (isNext && orNull(() => afterMove(position, pending))) || position;
}

export class LiveMode extends Mode {
  readonly seat: Player | null;
  readonly #send: (move: SentMove) => void;
  #state: LiveState;
  #position: Snapshot;

  constructor(state: LiveState, seat: Player | null, send: (move: SentMove) => void) {
    super();
    this.seat = seat;
    this.#send = send;
    this.#state = state;
    this.#position = positionOf(state);
  }

  get position(): Snapshot {
    return this.#position;
  }

  /** Says whether the board has to be drawn again. */
  follow(state: LiveState): boolean {
    const [before, position] = [JSON.stringify(this.view()), positionOf(state)];
    this.#state = state;
    if (!isSameGame(position.record, this.#position.record)) this.#position = position;
    return JSON.stringify(this.view()) !== before;
  }

  protected override get canPlay(): boolean {
    const { end, paused, cancelled } = this.#state.game;
    return !end && !paused && !cancelled && !this.position.end && this.position.toMove === this.seat;
  }

  protected override advance(position: Snapshot): void {
    this.#position = position;
    const [tile, move] = [position.moves.length, position.moves.at(-1)];
    if (move) this.#send({ tile, from: move.from, to: move.to });
  }

  protected override who(player: Player): Who {
    if (player === this.seat) return "you";
    return this.seat && !seatName(this.#state.game, player) ? "rival" : player;
  }

  protected override whyNotNow(): Message {
    const { end, paused, cancelled } = this.#state.game;
    if (end) return { type: "game-over" };
    if (paused || cancelled) return text(cancelled ? "cancelled" : "paused");
    return this.seat ? super.whyNotNow() : text("watching");
  }

  protected override perform(action: Action): ModeRequest {
    return action === "review" ? { kind: "review", tile: this.tile } : undefined;
  }

  override overlay({ kind, tile }: Overlay): Mode | undefined {
    const { game } = this.#state;
    return kind === "review" && game.end ? reviewOf(gameStateOf(game, this.seat), { tile }) : undefined;
  }

  #renderEnd(model: ViewModel, { winner, reason }: NonNullable<LiveGame["end"]>): void {
    const [{ status }, { rematch }] = [model, this.#state.game];
    if (reason === "resigned" || reason === "time") {
      status.headline = { type: "wins", who: this.who(winner) };
      status.detail = [text(`${reason}:${opponentOf(winner)}`)];
      status.player = winner;
      status.tone = this.seat === opponentOf(winner) ? "plain" : "cheer";
      model.scene.origin = null;
    }
    if (this.seat && rematch && !rematch.accepted && rematch.by !== this.seat)
      status.detail = [text("rematchOffered")];
    if (this.tile > 0) model.buttons = [{ action: "review" }];
  }

  protected render(model: ViewModel): void {
    const { end, paused, cancelled } = this.#state.game;
    if (end) this.#renderEnd(model, end);
    else if (paused || cancelled)
      Object.assign(model.status, { headline: this.whyNotNow(), detail: [], tone: "plain" });
    else this.#renderPlay(model);
  }

  #renderPlay({ status }: ViewModel): void {
    const { game, isConnected } = this.#state;
    if (!this.canPlay) status.tone = "waiting";
    if (!isConnected) {
      Object.assign(status, { headline: text("reconnecting"), tone: "warning" });
      if (this.position.end) status.detail = [];
    } else if (this.position.end) {
      // The player may have run out of time, which only the server knows.
      Object.assign(status, { headline: text("sending"), detail: [] });
    } else {
      const { toMove, placers } = this.position;
      const missing = [toMove, opponentOf(toMove)].find(
        (side) => side !== this.seat && !game.players[side]?.online,
      );
      if (missing)
        status.detail = [
          text(`${placers.includes(missing) ? "away" : "absent"}:${missing}`),
          ...(this.canPlay ? status.detail.slice(-1) : []),
        ];
    }
  }
}
