/** From a list of names to the first round. The form is kept through a reload. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { roundsFor, type System } from "../../../engine/tournaments";
import type { Option } from "../../../view/fields";
import { TITLES } from "../../../view/rule-picker";
import { chosenGame, SCHOOL_GAME } from "../../model/chosen-game";
import { listClasses, listPupils } from "../../model/rosters/classes";
import type { Member } from "../../model/rosters/kinds";
import { newcomers, readNameList, writeNameList } from "../../model/rosters/name-list";
import { Desk } from "../../model/tournaments/desk";
import type { ValueOf } from "../../store/format";
import { defineFormat } from "../../store/format";
import { Choices, Select } from "../../ui/fields";
import { TOURNAMENTS_ENTRY } from "../../ui/messages";
import { LIST_MESSAGES } from "../../ui/names/messages";
import { NameListField } from "../../ui/names/name-list-field";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { BackLink } from "../../ui/tabs";
import { TitleField } from "../../ui/title-field";
import { useStyles } from "../../ui/use-styles";
import { deskAddress, TOURNAMENT_LIST } from "./addresses";
import css from "./desk.css?inline";
import { DESK_MESSAGES } from "./messages";

const TEXT = v.string();
/** An empty `rounds` follows the suggestion. */
const DRAFT = defineFormat(
  v.object({
    title: TEXT,
    names: TEXT,
    rules: TEXT,
    system: TEXT,
    rounds: TEXT,
    bestOf: TEXT,
    classIds: v.optional(v.array(TEXT)),
  }),
);
const EMPTY_DRAFT = { title: "", names: "", system: "swiss", rounds: "", bestOf: "1" };
const MAX_OFFERED_ROUNDS = 15;

export function NewPage(): JSX.Element {
  useStyles(css);
  const { store, router } = useSite();
  const all = useTranslation(DESK_MESSAGES);
  const texts = all.plan;
  const [hasTried, setHasTried] = useState(false);
  const draft: ValueOf<typeof DRAFT> = store.session.read(DRAFT, "plan") ?? {
    ...EMPTY_DRAFT,
    rules: chosenGame(store, "", SCHOOL_GAME),
  };
  const set =
    (name: keyof ValueOf<typeof DRAFT>) =>
    (value: string): void =>
      store.session.write(DRAFT, "plan", { ...draft, [name]: value });
  const read = useMemo(() => readNameList(draft.names), [draft.names]);
  const members = Array.isArray(read) ? read : [];
  const system = draft.system as System;
  const suggested = Math.max(1, roundsFor(system, members.length));
  const offered = Math.max(1, Math.min(MAX_OFFERED_ROUNDS, roundsFor("round-robin", members.length)));
  const rounds = Math.min(Number(draft.rounds) || suggested, offered);
  const classes = listClasses(store.database).map((one) => ({
    ...one,
    members: listPupils(store.database, one.id),
  }));

  const addMembers = (added: Member[], ...classIds: string[]): void =>
    store.session.write(DRAFT, "plan", {
      ...draft,
      names: [draft.names.trim(), writeNameList(newcomers(added, members))].filter(Boolean).join("\n"),
      classIds: [...new Set([...(draft.classIds ?? []), ...classIds])],
    });
  const begin = (): void => {
    setHasTried(true);
    if (members.length < 2) return;
    const desk = Desk.begin(store.database, {
      ...draft,
      title: draft.title.trim(),
      system,
      members,
      rounds,
      bestOf: Number(draft.bestOf),
    });
    store.session.remove("plan");
    router.redirect(deskAddress("rounds", desk.id));
  };
  return (
    <Page title={texts.title} section="more" place={PLACES.tournaments}>
      <BackLink to={TOURNAMENT_LIST} label={useTranslation(TOURNAMENTS_ENTRY).title} />
      <div class="halves">
        <div class="form">
          {classes.length > 0 && (
            <div class="pills">
              {classes.map(({ id, title, members }) => (
                <button key={id} type="button" onClick={() => addMembers(members, id)}>
                  {texts.addClass(title, members.length)}
                </button>
              ))}
            </div>
          )}
          <NameListField
            text={draft.names}
            onChange={set("names")}
            table={{
              submit: useTranslation(LIST_MESSAGES).useNames,
              hasClasses: false,
              onMembers: addMembers,
            }}
          />
        </div>
        <div class="form">
          <TitleField example={texts.example} value={draft.title} onChange={set("title")} />
          <Choices
            label={useMessages().settings.game}
            options={Object.entries(TITLES)}
            value={draft.rules}
            onChange={set("rules")}
          />
          <section>
            <Choices
              label={texts.system}
              options={Object.entries(all.systems)}
              value={system}
              onChange={set("system")}
            />
            <p class="note" aria-live="polite">
              {texts.about[system]}{" "}
              {members.length > 1 && (
                <b>{(system === "swiss" ? texts.suggested : texts.needed)(members.length, suggested)}</b>
              )}
            </p>
            {system === "swiss" && members.length > 1 && (
              <Select
                label={all.desk.tabs.rounds}
                options={Array.from({ length: offered }, (_, i): Option => [String(i + 1), String(i + 1)])}
                value={String(rounds)}
                onChange={set("rounds")}
              />
            )}
          </section>
          {system === "knockout" && (
            <Choices
              label={texts.tie}
              options={[
                ["1", texts.oneGame],
                ["3", texts.bestOfThree],
              ]}
              value={draft.bestOf}
              onChange={set("bestOf")}
            />
          )}
          <p class="problem" role="alert">
            {hasTried && members.length < 2 && texts.tooFew}
          </p>
          <button type="button" class="primary" onClick={begin}>
            {all.rounds.pair(1)}
          </button>
        </div>
      </div>
    </Page>
  );
}
