/** The button that has a tournament played live, and the dialog in which its clock and its help are chosen. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DeskLinks } from "../../../model/classroom/desk-links";
import { hostingTable } from "../../../model/classroom/memberships";
import { pupilTable } from "../../../model/rosters/classes";
import { ClockChoice } from "../../../ui/clock-choice";
import { Dialog } from "../../../ui/dialog";
import { Icon } from "../../../ui/icon";
import { useRequest } from "../../../ui/server/use-request";
import { useSite, useTranslation } from "../../../ui/site";
import type { DeskProps } from "../desk-props";
import { DESK_MESSAGES } from "../messages";
import { TargetsChoice } from "./targets-choice";

export function StartLive({ desk, state, round, link }: DeskProps): JSX.Element | null {
  const { router, liveServer, store } = useSite();
  const [texts, [run]] = [useTranslation(DESK_MESSAGES).live, useRequest()];
  const [minutes, setMinutes] = useState(state.live?.minutes ?? 0);
  const [showsTargets, setShowsTargets] = useState(state.live?.showsTargets ?? true);
  const isOpen =
    round === state.rounds.length - 1 && state.rounds[round]?.some(({ result }) => result === null);
  const isRunning = state.live?.round === round && link !== null && link.status.value !== "missing";
  if (!liveServer.isAnswering.value || !isOpen || isRunning) return null;
  const start = async (): Promise<void> => {
    const { database } = store;
    const own = hostingTable(database)
      .ids()
      .find((id) => desk.people.some((person) => pupilTable(database, id).get(person)));
    // A round that was live before has its games made as soon as it is on the server.
    desk.changeLive({ minutes, showsTargets });
    await DeskLinks.of(store).host(desk.id, true, own);
    desk.playLive(minutes, showsTargets);
    if (router.dialog === "live") router.closeDialog();
  };
  return (
    <>
      <button type="button" onClick={() => router.openDialog("live")}>
        <Icon name="live" />
        {texts.start}
      </button>
      {router.dialog === "live" && (
        <Dialog title={texts.start}>
          <p>{texts.about}</p>
          <ClockChoice minutes={minutes} onChange={setMinutes} />
          <TargetsChoice areShown={showsTargets} onChange={setShowsTargets} />
          <button type="button" class="primary" onClick={() => run(start)}>
            {texts.confirm}
          </button>
        </Dialog>
      )}
    </>
  );
}
