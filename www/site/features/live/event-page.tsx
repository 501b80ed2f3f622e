/** A player's one page for a whole live tournament: their game or, between games, where they stand. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Player } from "../../../engine/values";
import type { EventState } from "../../model/classroom/event-link";
import type { EventNote, EventNotice } from "../../model/classroom/kinds";
import { membershipTable } from "../../model/classroom/memberships";
import { PupilLinks } from "../../model/classroom/pupil-links";
import type { LiveGame } from "../../model/server/live-game";
import { Seats } from "../../model/server/seats";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { CodeForm } from "../../ui/server/code-form";
import { useSite, useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import css from "./live.css?inline";
import { LiveBoard } from "./live-board";
import { LIVE_MESSAGES } from "./messages";
import { useConnection } from "./use-connection";

interface StandingProps {
  notice: EventNotice;
  note: EventNote;
}

function useStanding({ notice, note }: StandingProps): { place: string; next: string } {
  const texts = useTranslation(LIVE_MESSAGES).event;
  const isLast = notice.rounds !== null && notice.round >= notice.rounds;
  return {
    place: `${texts.place(note.rank, notice.entrants)} · ${texts.points(note.points)}`,
    next: notice.isFinished
      ? texts.over
      : note.outcome === "open"
        ? texts.soon
        : isLast
          ? texts.lastRound
          : texts.next(notice.round + 1),
  };
}

function Leaders({ notice }: Pick<StandingProps, "notice">): JSX.Element {
  return (
    <table class="event-leaders" aria-label={useTranslation(LIVE_MESSAGES).event.standings}>
      <tbody>
        {notice.standings.map(([rank, name, points]) => (
          <tr key={name}>
            <td>{rank}</td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>
              <b>{points}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function EventBoard({
  game: known,
  seat,
  ...standing
}: StandingProps & { game: LiveGame; seat: Player }): JSX.Element {
  const { router } = useSite();
  const [texts, { place, next }] = [useTranslation(LIVE_MESSAGES).event, useStanding(standing)];
  const connection = useConnection(known.code);
  useLayoutEffect(() => connection.hear(known), [known]);
  const isCounted = standing.note.outcome !== "open";
  const action = (
    <p slot="internal-action" class="event-standing" role="status">
      <b>{isCounted && place}</b> <small>{isCounted ? next : texts.counting}</small>
    </p>
  );
  const link = (
    <>
      <button type="button" class="quiet" onClick={() => router.openDialog("standings")}>
        <Icon name="championship" />
        {texts.round(standing.notice.round)} · {texts.standings}
      </button>
      {router.dialog === "standings" && (
        <Dialog title={texts.standings}>
          <p>{place}</p>
          <Leaders notice={standing.notice} />
        </Dialog>
      )}
    </>
  );
  const event = { action, link, showsTargets: standing.notice.showsTargets };
  return (
    <LiveBoard connection={connection} game={connection.game.value ?? known} seat={seat} event={event} />
  );
}

function Between({ title, id, ...standing }: StandingProps & { title: string; id: string }): JSX.Element {
  const { store, router } = useSite();
  const [texts, { place, next }] = [useTranslation(LIVE_MESSAGES).event, useStanding(standing)];
  const { notice, note } = standing;
  const leave = (): void => {
    membershipTable(store).remove(id);
    router.redirect({ page: "join" });
  };
  return (
    <Page title={title} section="play">
      <section class="card event-summary" role="status">
        <Icon name="championship" />
        <p class="note">{texts.round(notice.round)}</p>
        <h2>{texts.outcomes[note.outcome](note.rival)}</h2>
        <b>{place}</b>
        <p>{next}</p>
      </section>
      <Leaders notice={notice} />
      {!notice.isFinished && (
        <button type="button" class="quiet" onClick={leave}>
          {texts.notMe(store.players.nameOf(store.player) ?? "")}
        </button>
      )}
    </Page>
  );
}

export function EventPage({ id }: { id: string }): JSX.Element {
  useStyles(css);
  const { store } = useSite();
  const [texts, links] = [useTranslation(LIVE_MESSAGES), PupilLinks.of(store)];
  const isInvited = links.own().some(({ events }) => events.value.includes(id));
  useLayoutEffect(() => void (isInvited && links.enter(id)), [isInvited]);
  const link = links.event(id);
  useLayoutEffect(() => void link?.sync(), [link]);
  const [{ title: given, notice, note, game } = {} as Partial<EventState>, failure] = [
    link?.state.value ?? undefined,
    link?.failure.value,
  ];
  const title = given || texts.event.title;
  if (failure === "shut-out" || !notice || !note) {
    const needsCode =
      failure === "shut-out" || (!link && links.own().every(({ status }) => status.value !== "connecting"));
    const waiting = !failure
      ? texts.status.connecting
      : failure === "no-answer"
        ? texts.status.reconnecting
        : texts.event.awaited;
    return (
      <Page title={title} section="play">
        <p role="status">{needsCode ? (link ? texts.event.freed : texts.event.notIn) : waiting}</p>
        {(needsCode || failure) && <CodeForm />}
      </Page>
    );
  }
  const seat = game && new Seats(store).get(game.code)?.side;
  // The desk has the last word on a result.
  const isOverruled =
    game?.end && note.outcome !== "open" && (game.end.winner === seat) !== (note.outcome === "won");
  return game && seat && !game.cancelled && !isOverruled ? (
    <EventBoard key={game.code} game={game} seat={seat} notice={notice} note={note} />
  ) : (
    <Between id={id} title={title} notice={notice} note={note} />
  );
}
