/** Names, for a computer that several children share. Nobody has to give one. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Option } from "../../../view/fields";
import { listOwnClasses } from "../../model/classroom/memberships";
import { looksAlike } from "../../model/people/names";
import { GUEST } from "../../model/people/players";
import { Choices } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { useLabels } from "../../ui/messages";
import { NAME_MESSAGES } from "../../ui/names/messages";
import { NameForm } from "../../ui/names/name-form";
import { NamePrompt } from "../../ui/names/name-prompt";
import { YesNoQuestion } from "../../ui/names/yes-no-question";
import { removeWithUndo } from "../../ui/remove-with-undo";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import { CardDialog } from "./card-dialog";
import { PLAYER_MESSAGES } from "./messages";
import css from "./players.css?inline";

/** What the section is waiting for, in place of the field for a new name. */
type Step = { kind: "rename" } | { kind: "progress"; player: string };

export function PlayersSection(): JSX.Element {
  const site = useSite();
  const { store, game, router } = site;
  const [texts, labels] = [useTranslation(PLAYER_MESSAGES), useLabels()];
  const { guest, yourName } = useTranslation(NAME_MESSAGES);
  const { cancel } = useMessages().settings;
  useStyles(css);
  const [step, setStep] = useState<Step | null>(null);
  const section = useRef<HTMLElement>(null);
  const players = store.players.list(store.player);
  const current = players.find(({ id }) => id === store.player);
  const guestHasProgress = !current && store.players.hasProgress(GUEST);

  // The control that was used leaves the page with each step.
  useLayoutEffect(() => {
    if (hasActed.current && document.activeElement === document.body)
      section.current?.querySelector<HTMLElement>(":checked")?.focus();
    hasActed.current = false;
  });
  const hasActed = useRef(false);

  const become = (id: string, takesProgress = false): undefined => {
    hasActed.current = true;
    setStep(null);
    if (takesProgress) store.players.moveGuestTo(id);
    if (id !== store.player) game.switchPlayer(id);
  };
  const rename = (name: string): string | undefined => {
    const other = players.find((player) => player !== current && looksAlike(player.name, name));
    if (other) return texts.taken(other.label);
    if (current) store.players.rename(current.id, name);
    return become(current?.id ?? store.players.add(name), !current);
  };
  const remove = (): void => {
    if (
      !current ||
      !confirm((listOwnClasses(store).length > 0 ? texts.confirmPupil : texts.confirm)(current.label))
    )
      return;
    game.switchPlayer(GUEST);
    removeWithUndo(
      site,
      current.label,
      () => store.players.remove(current.id),
      () => become(current.id),
    );
  };

  return (
    <section class="players" ref={section}>
      <Choices
        label={texts.title}
        options={[[GUEST, guest], ...players.map(({ id, label }): Option => [id, label])]}
        value={store.player}
        onChange={become}
      />
      <p class="note">{texts.note}</p>
      {step?.kind === "progress" && (
        <YesNoQuestion
          question={texts.whoseProgress}
          yes={texts.mine}
          no={texts.notMine}
          onAnswer={(isTheirs) => become(step.player, isTheirs)}
        />
      )}
      {step?.kind === "rename" && (
        <NameForm label={yourName} submit={labels.save} initial={current?.name ?? ""} onName={rename}>
          <button type="button" class="quiet" onClick={() => become(store.player)}>
            {cancel}
          </button>
        </NameForm>
      )}
      {!step && (
        <NamePrompt
          label={texts.name}
          submit={labels.add}
          onPlayer={(player) => (guestHasProgress ? setStep({ kind: "progress", player }) : become(player))}
        />
      )}
      {!step && (current || guestHasProgress) && (
        <div class="pills">
          <button type="button" class="quiet" onClick={() => setStep({ kind: "rename" })}>
            <Icon name="edit" />
            {current ? labels.rename : texts.keep}
          </button>
          {current && (
            <>
              <button type="button" class="quiet" onClick={() => router.openDialog("card")}>
                <Icon name="person" />
                {texts.card}
              </button>
              <button type="button" class="quiet" onClick={remove}>
                <Icon name="remove" />
                {texts.remove(current.label)}
              </button>
            </>
          )}
        </div>
      )}
      {current && router.dialog === "card" && <CardDialog player={current} others={players} />}
    </section>
  );
}
