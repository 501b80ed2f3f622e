/** The routes that seat a player in a game, as docs/server.md lists them. */

import * as v from "valibot";
import type { Player } from "../../../engine/values";
import type { Side } from "../../../play/options";
import { SIDE } from "../../model/games/game-kind";
import { newSecret } from "../../model/people/players";
import { INCREMENT_SECONDS, MAX_SEAT_NAME_LENGTH } from "../../model/server/live-game";
import { asRequestError, request } from "../../model/server/request";
import type { SeatToken } from "../../model/server/seats";
import { Seats } from "../../model/server/seats";
import type { Store } from "../../model/store";
import { firstLetters } from "../../model/text";
import { defineFormat } from "../../store/format";

const [JOIN_TRIES, JOIN_PAUSE_MS] = [15, 1000];
/** A join that has had no answer. The server knows it again by its `key`. */
const PENDING_JOIN = defineFormat(
  v.object({ code: v.string(), player: v.string(), side: SIDE, name: v.string(), key: v.string() }),
);

const shortened = (name: string): string => firstLetters(name, MAX_SEAT_NAME_LENGTH);

export function createGame(
  rules: string,
  minutes: number,
  side: Side,
  name: string,
): Promise<SeatToken & { code: string }> {
  const clock = minutes ? { seconds: minutes * 60, increment: INCREMENT_SECONDS } : null;
  return request("games", undefined, { rules, clock, side, name: shortened(name) });
}

export function joinGame(store: Store, code: string, side: Player, name: string): Promise<void> {
  const known = store.session.read(PENDING_JOIN, "seat");
  const key = known?.code === code ? known.key : newSecret();
  store.session.write(PENDING_JOIN, "seat", { code, player: store.player, side, name: shortened(name), key });
  return finishJoin(store, code);
}

/** The seat may be taken though the answer is lost, so this asks again, after a reload too. */
export async function finishJoin(store: Store, code: string): Promise<void> {
  const [{ code: pending, player, ...body } = { code: "", player: "" }, seats] = [
    store.session.read(PENDING_JOIN, "seat") ?? undefined,
    new Seats(store),
  ];
  if (pending !== code || player !== store.player) return;
  for (let tries = 1; ; tries++) {
    try {
      seats.take(code, await request(`games/${code}/join`, undefined, body));
      return store.session.remove("seat");
    } catch (error) {
      const { isTemporary, code: refusal } = asRequestError(error);
      if (!isTemporary) store.session.remove("seat");
      if (refusal !== "no-answer" || tries === JOIN_TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, JOIN_PAUSE_MS));
    }
  }
}
