/** Who has entered, who is here for the next round, and how often each has started. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { looksBlank, tidyName } from "../../model/people/names";
import { MAX_LISTED_NAME_LENGTH, memberOf, nameInList } from "../../model/rosters/name-list";
import { DeleteButton } from "../../ui/buttons";
import { Dialog } from "../../ui/dialog";
import { IconButton } from "../../ui/icon-button";
import { useLabels } from "../../ui/messages";
import { removeWithUndo } from "../../ui/remove-with-undo";
import { useSite, useTranslation } from "../../ui/site";
import { type DeskProps, useDeskAction } from "./desk-props";
import { DESK_MESSAGES } from "./messages";

interface MemberFormProps {
  label: string;
  submit: string;
  initial?: string;
  /** Returns whether it was taken. */
  onMember(member: { name: string; group?: string }): boolean;
}

function MemberForm({ label, submit, initial = "", onMember }: MemberFormProps): JSX.Element {
  const [text, setText] = useState(initial);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (!looksBlank(text) && onMember(memberOf(tidyName(text)))) setText("");
  };
  return (
    <form onSubmit={onSubmit}>
      <div class="inline">
        <input
          type="text"
          required
          maxLength={MAX_LISTED_NAME_LENGTH}
          autocomplete="off"
          aria-label={label}
          placeholder={label}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit">{submit}</button>
      </div>
    </form>
  );
}

export function PlayersView({
  desk,
  state: { players, names, standings, system, removable },
}: DeskProps): JSX.Element {
  const site = useSite();
  const { router } = site;
  const [{ players: texts }, attempt] = [useTranslation(DESK_MESSAGES), useDeskAction()];
  const labels = useLabels();
  const [added, setAdded] = useState("");
  const rows = [...standings].sort((a, b) => (names[a.player] ?? "").localeCompare(names[b.player] ?? ""));
  const edited = players.findIndex((_, player) => router.dialog === `player-${player + 1}`);
  const add: MemberFormProps["onMember"] = (member) => {
    const isAdded = attempt(() => desk.add([member]));
    setAdded(isAdded ? member.name : "");
    return isAdded;
  };
  const rename: MemberFormProps["onMember"] = ({ name, group = "" }) => {
    router.closeDialog();
    return attempt(() => desk.change((tournament) => tournament.rename(edited, name, group)));
  };
  const remove = (): void => {
    router.closeDialog();
    removeWithUndo(site, names[edited] ?? "", () =>
      attempt(() => desk.change((tournament) => tournament.remove(edited))),
    );
  };
  return (
    <section class="entrants">
      <MemberForm label={texts.late} submit={labels.add} onMember={add} />
      <p class="verdict" role="status">
        {added && (system === "knockout" ? texts.addedToKnockout : texts.added)(added)}
      </p>
      <h2>{texts.present(players.filter(({ present }) => present).length, standings.length)}</h2>
      <p class="note">{texts.how}</p>
      <ul class="list">
        {rows.map(({ player, starts, games }) => (
          <li key={player} class="card">
            <label class="row">
              <input
                type="checkbox"
                checked={players[player]?.present}
                onChange={({ currentTarget }) =>
                  desk.change((tournament) => tournament.setPresent(player, currentTarget.checked))
                }
              />
              <span class="grow">
                <b>{names[player]}</b>{" "}
                <span class="note">
                  {[players[player]?.group, texts.starts(starts, games)].filter(Boolean).join(" · ")}
                </span>
              </span>
            </label>
            <IconButton
              icon="edit"
              label={labels.rename}
              subject={names[player] ?? ""}
              onClick={() => router.openDialog(`player-${player + 1}`)}
            />
          </li>
        ))}
      </ul>
      {players[edited] && (
        <Dialog title={labels.rename}>
          <MemberForm
            label={texts.name}
            submit={labels.save}
            initial={nameInList(players[edited])}
            onMember={rename}
          />
          <p class="note">{texts.groupNote}</p>
          {removable[edited] && <DeleteButton label={texts.remove} onDelete={remove} />}
        </Dialog>
      )}
    </section>
  );
}
