/** The button that has a round played live, and the dialog in which its clock is chosen. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ClockChoice } from "../../../ui/clock-choice";
import { Dialog } from "../../../ui/dialog";
import { Icon } from "../../../ui/icon";
import { useSite, useTranslation } from "../../../ui/site";
import type { DeskProps } from "../desk-props";
import { DESK_MESSAGES } from "../messages";

export function StartLive({ desk, state, round }: DeskProps): JSX.Element | null {
  const { router, liveServer } = useSite();
  const texts = useTranslation(DESK_MESSAGES).live;
  const [minutes, setMinutes] = useState(state.live?.minutes ?? 0);
  const isOpen =
    round === state.rounds.length - 1 && state.rounds[round]?.some(({ result }) => result === null);
  if (!liveServer.isAnswering.value || !isOpen || state.live?.round === round) return null;
  const start = (): void => {
    router.closeDialog();
    desk.playLive(round, minutes);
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
          <button type="button" class="primary" onClick={start}>
            {texts.confirm}
          </button>
        </Dialog>
      )}
    </>
  );
}
