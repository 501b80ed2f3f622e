/** What the desk can do to a live round as a whole, and at one of its tables. */

import type { JSX } from "preact";
import type { DeskLink } from "../../../model/classroom/desk-link";
import { tableIdOf } from "../../../model/tournaments/live-round";
import type { Seating } from "../../../model/tournaments/tables";
import { Dialog } from "../../../ui/dialog";
import type { IconName } from "../../../ui/icon";
import { Icon } from "../../../ui/icon";
import { JoinCode } from "../../../ui/server/join-code";
import { useRequest } from "../../../ui/server/use-request";
import { useSite, useTranslation } from "../../../ui/site";
import type { DeskProps } from "../desk-props";
import { DESK_MESSAGES } from "../messages";
import { TargetsChoice } from "./targets-choice";

export function RoundControls({ desk, state, link }: DeskProps & { link: DeskLink }): JSX.Element {
  const { router } = useSite();
  const [texts, [run], view] = [useTranslation(DESK_MESSAGES).live, useRequest(), link.view.value];
  const { isPaused = false, showsTargets = true } = state.live ?? {};
  const showCode = (): void => {
    router.openDialog("code");
    if (!view?.isJoining) run(() => link.setJoining(true));
  };
  return (
    <div class="pills">
      <button type="button" onClick={showCode}>
        <Icon name="people" />
        {texts.here(view?.present.length ?? 0, state.standings.length)}
      </button>
      <button
        type="button"
        class={isPaused ? "primary" : undefined}
        onClick={() => desk.changeLive({ isPaused: !isPaused })}
      >
        <Icon name={isPaused ? "autoplay" : "pause"} />
        {isPaused ? texts.resumeAll : texts.pauseAll}
      </button>
      {router.dialog === "code" && view && (
        <Dialog title={texts.joining}>
          <JoinCode code={view.code} />
          <TargetsChoice
            areShown={showsTargets}
            onChange={(areShown) => desk.changeLive({ showsTargets: areShown })}
          />
          <button type="button" class="quiet" onClick={() => confirm(texts.confirmStop) && desk.stopLive()}>
            <Icon name="close" />
            {texts.stop}
          </button>
        </Dialog>
      )}
    </div>
  );
}

export function TableControls({
  desk,
  state,
  round,
  link,
  seat: { games, pairing },
}: DeskProps & { seat: Seating }): JSX.Element | null {
  const { router } = useSite();
  const [{ live: texts, rounds }, [run]] = [useTranslation(DESK_MESSAGES), useRequest()];
  const [isLive, last] = [link !== null && state.live?.round === round, games.at(-1)];
  const button = (icon: IconName, label: string, action: () => void, question?: string): JSX.Element => {
    const onClick = (): void => {
      if (question && !confirm(question)) return;
      router.closeDialog();
      action();
    };
    return (
      <button key={label} type="button" onClick={onClick}>
        <Icon name={icon} />
        {label}
      </button>
    );
  };
  if (!link) return null;
  const isPaused = state.games[last?.key ?? ""]?.isPaused ?? false;
  return (
    <>
      {games.map(({ key, game }) => {
        const live = link.view.value?.games[tableIdOf(state, key)]?.code ?? state.games[key]?.code;
        const label = texts.watch + (state.bestOf > 1 ? ` (${rounds.game(game + 1)})` : "");
        return live && button("live", label, () => router.go({ live, watch: desk.id }));
      })}
      {isLive &&
        last?.isOpen &&
        button(isPaused ? "autoplay" : "pause", isPaused ? texts.resume : texts.pause, () =>
          desk.noteGame(last.key, { isPaused: !isPaused }),
        )}
      {isLive &&
        last &&
        button("restart", texts.restart, () => desk.restartLive(last.key), texts.confirmRestart)}
      {isLive &&
        [pairing.first, pairing.second].map((player) => {
          const [name, person] = [state.names[player ?? -1], desk.people[player ?? -1]];
          return (
            name &&
            person &&
            button(
              "person",
              texts.free(name),
              () => run(() => link.freeSeat(person)),
              texts.confirmFree(name),
            )
          );
        })}
    </>
  );
}
