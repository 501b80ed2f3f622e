/** Who is at work on a set, and moving answers to whoever really gave them. */
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Option } from "../../../view/fields";
import type { LinkedSet } from "../../model/homework/set-link";
import { puzzlesAmong } from "../../model/homework/tasks";
import { answersToSet, moveAnswers } from "../../model/homework/work";
import { Dialog } from "../../ui/dialog";
import { Ticks } from "../../ui/fields";
import { useLabels } from "../../ui/messages";
import { NAME_MESSAGES } from "../../ui/names/messages";
import { NamePrompt } from "../../ui/names/name-prompt";
import { PlayerButtons } from "../../ui/names/player-buttons";
import { useSite, useTranslation } from "../../ui/site";
import { SET_MESSAGES } from "./messages";

export function OwnerDialog({ set }: { set: LinkedSet }): JSX.Element {
  const { store, game, router } = useSite();
  const [texts, { yourName, guest }, { add }] = [
    useTranslation(SET_MESSAGES),
    useTranslation(NAME_MESSAGES),
    useLabels(),
  ];
  const [moved, setMoved] = useState<string[]>([]);
  const answers = answersToSet(store, set);
  const answered = puzzlesAmong(set.items).flatMap(({ key }, i): Option[] =>
    answers[key] ? [[key, String(i + 1)]] : [],
  );
  const current = store.players.labelOf(store.player) ?? guest;
  const become = (player: string): void => {
    router.closeDialog();
    if (player === store.player) return;
    router.whenIdle(() =>
      batch(() => {
        if (moved.length > 0)
          moveAnswers(
            store,
            set.id,
            set.items.filter(({ key }) => moved.includes(key)),
            player,
          );
        game.switchPlayer(player);
      }),
    );
  };
  return (
    <Dialog title={texts.whose}>
      {answered.length > 0 && (
        <section class="moved-answers">
          <Ticks label={texts.moveAnswers(current)} options={answered} value={moved} onChange={setMoved} />
        </section>
      )}
      <PlayerButtons onPlayer={become} />
      <p class="note">{texts.someoneElse}</p>
      <NamePrompt label={yourName} submit={add} onPlayer={become} />
    </Dialog>
  );
}
