/** Asks for a name, and gives its player: a new one, or the one who has it here if that is the same person. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { looksAlike } from "../../model/people/names";
import type { LocalPlayer } from "../../model/people/players";
import { useMessages, useSite, useTranslation } from "../site";
import { NAME_MESSAGES } from "./messages";
import { NameForm } from "./name-form";
import { YesNoQuestion } from "./yes-no-question";

interface NamePromptProps {
  label: string;
  submit: string;
  takesFocus?: boolean;
  onPlayer(id: string, isNew: boolean): void;
}

export function NamePrompt({ label, submit, takesFocus, onPlayer }: NamePromptProps): JSX.Element {
  const { players, player } = useSite().store;
  const [texts, { cancel }] = [useTranslation(NAME_MESSAGES), useMessages().settings];
  const [namesake, setNamesake] = useState<{ name: string; other: LocalPlayer } | null>(null);
  const onName = (name: string): undefined => {
    const other = players.list(player).find((one) => looksAlike(one.name, name));
    if (other) setNamesake({ name, other });
    else onPlayer(players.add(name), true);
  };
  if (!namesake)
    return <NameForm label={label} submit={submit} initial={takesFocus ? "" : undefined} onName={onName} />;
  const onAnswer = (isSame: boolean): void => {
    setNamesake(null);
    onPlayer(isSame ? namesake.other.id : players.add(namesake.name), !isSame);
  };
  return (
    <YesNoQuestion
      question={texts.sameName(namesake.other.label)}
      yes={texts.thatIsMe}
      no={texts.someoneElse}
      onAnswer={onAnswer}
    >
      <button type="button" class="quiet" onClick={() => setNamesake(null)}>
        {cancel}
      </button>
    </YesNoQuestion>
  );
}
