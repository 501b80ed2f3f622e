/** What a visitor sees of a game that has a free seat. An organiser's seats have their players' names. */

import type { JSX } from "preact";
import { readPosition } from "../../../engine/positions";
import { opponentOf, type Player } from "../../../engine/values";
import { SIDES } from "../../model/games/participants";
import { toFragment } from "../../model/links/routes";
import { seatName } from "../../model/server/seats";
import { clockText } from "../../ui/clock-text";
import { gameTitle } from "../../ui/game-title";
import { Page } from "../../ui/page";
import { SERVER_MESSAGES } from "../../ui/server/messages";
import { useRequest } from "../../ui/server/use-request";
import { useSite, useTranslation } from "../../ui/site";
import { StillBoard } from "../../ui/still-board";
import type { GameProps } from "./game-props";
import { LIVE_MESSAGES } from "./messages";
import { NameField, ownName } from "./name-field";
import { joinGame } from "./requests";

export function SeatPage({ connection, game }: GameProps): JSX.Element {
  const { store } = useSite();
  const [texts, { problems }] = [useTranslation(LIVE_MESSAGES).join, useTranslation(SERVER_MESSAGES)];
  const [run, isBusy] = useRequest();
  const { code, open, players, clock } = game;
  const position = readPosition(game.record);
  const join = (side: Player): void =>
    run(async () => {
      await joinGame(store, code, side, ownName(store));
      await connection.sync();
    });
  const unnamed = open.find((side) => !players[side]);
  const host = unnamed && seatName(game, opponentOf(unnamed));
  const submit = (event: Event): void => {
    event.preventDefault();
    if (unnamed) join(unnamed);
  };
  const facts = [
    gameTitle(position),
    clock ? texts.clock(clockText(Math.ceil(clock.first / 1000))) : texts.noClock,
  ];
  return (
    <Page
      title={unnamed ? (host ? texts.invitedBy(host) : texts.invited) : texts.who}
      section="play"
      rules={position.rules}
    >
      <form class="live-join" onSubmit={submit}>
        <StillBoard position={position} />
        <p>
          {facts.join(" · ")}{" "}
          <span class="note">{unnamed && (unnamed === "first" ? texts.youStart : texts.rivalStarts)}</span>
        </p>
        <p class="problem" role="alert">
          {connection.failure.value && problems["no-answer"]}
        </p>
        {unnamed ? (
          <>
            <NameField />
            <button type="submit" class="primary" aria-disabled={isBusy || undefined}>
              {texts.play}
            </button>
          </>
        ) : (
          SIDES.map((side) => (
            <button
              key={side}
              type="button"
              class="primary"
              disabled={!open.includes(side)}
              onClick={() => join(side)}
            >
              {(open.includes(side) ? texts.iAm : texts.isHere)(seatName(game, side))}
            </button>
          ))
        )}
        <a class="quiet" href={toFragment({ live: code, watch: "1" })}>
          {texts.watch}
        </a>
      </form>
    </Page>
  );
}
