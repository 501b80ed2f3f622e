/** Names, for a computer that several children share. Nobody has to give one. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Option } from "../../view/fields";
import { useMessages, useSite, useTranslation } from "../site";
import { looksAlike } from "../store/names";
import { GUEST, type LocalPlayer } from "../store/players";
import { Choices } from "../ui/fields";
import { Icon } from "../ui/icon";
import { useLabels } from "../ui/messages";
import { NAME_MESSAGES } from "../ui/names/messages";
import { NameForm } from "../ui/names/name-form";
import { NamesakeQuestion } from "../ui/names/namesake-question";
import { useStyles } from "../ui/use-styles";
import { PLAYER_MESSAGES } from "./messages";
import css from "./players.css?inline";

/** What the section is waiting for, in place of the field for a new name. */
type Step = { kind: "rename" } | { kind: "same-name"; name: string; other: LocalPlayer };

export function PlayersSection(): JSX.Element {
  const { store, game } = useSite();
  const texts = useTranslation(PLAYER_MESSAGES);
  const labels = useLabels();
  const { guest, yourName } = useTranslation(NAME_MESSAGES);
  const { cancel } = useMessages().settings;
  useStyles(css);
  const [step, setStep] = useState<Step | null>(null);
  const section = useRef<HTMLElement>(null);
  const players = store.players.list();
  const current = players.find(({ id }) => id === store.player);
  const namesake = (name: string) => players.find((player) => looksAlike(player.name, name));

  // The control that was used leaves the page with each step.
  const lastStep = useRef(step);
  useLayoutEffect(() => {
    if (lastStep.current && !step) section.current?.querySelector<HTMLElement>(":checked")?.focus();
    lastStep.current = step;
  }, [step]);

  const become = (id: string): undefined => {
    setStep(null);
    if (id !== store.player) game.switchPlayer(id);
  };
  const add = (name: string): undefined => {
    const other = namesake(name);
    if (other) setStep({ kind: "same-name", name, other });
    else become(store.players.add(name));
  };
  const rename = (name: string): string | undefined => {
    const other = players.find((player) => player !== current && looksAlike(player.name, name));
    if (other) return texts.taken(other.name);
    if (current) store.players.rename(current.id, name);
    else {
      const id = store.players.add(name);
      store.players.moveGuestTo(id);
      game.switchPlayer(id);
    }
    setStep(null);
    return undefined;
  };
  const remove = (): void => {
    if (!current || !confirm(texts.confirm(current.name))) return;
    game.switchPlayer(GUEST);
    store.players.remove(current.id);
    section.current?.querySelector("input")?.focus();
  };

  const options = players.map(({ id, name }): Option => [id, name]);
  const cancelButton = (
    <button type="button" class="quiet" onClick={() => setStep(null)}>
      {cancel}
    </button>
  );
  return (
    <section class="players" ref={section}>
      <Choices
        label={texts.title}
        options={[[GUEST, guest], ...options]}
        value={store.player}
        onChange={become}
      />
      <p class="note">{texts.note}</p>
      {step?.kind === "same-name" && (
        <NamesakeQuestion
          name={step.other.name}
          onSame={() => become(step.other.id)}
          onOther={() => become(store.players.add(step.name))}
        >
          {cancelButton}
        </NamesakeQuestion>
      )}
      {step?.kind === "rename" && (
        <NameForm
          key="rename"
          label={yourName}
          submit={labels.save}
          initial={current?.name ?? ""}
          onName={rename}
        >
          {cancelButton}
        </NameForm>
      )}
      {!step && <NameForm key="add" label={texts.name} submit={labels.add} onName={add} />}
      {!step && (current || store.players.guestHasProgress()) && (
        <div class="pills">
          <button type="button" class="quiet" onClick={() => setStep({ kind: "rename" })}>
            <Icon name="edit" />
            {current ? labels.rename : texts.keep}
          </button>
          {current && (
            <button type="button" class="quiet" onClick={remove}>
              <Icon name="remove" />
              {texts.remove(current.name)}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
