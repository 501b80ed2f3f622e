/** Joining a class or a tournament by its code: a child taps their name, and confirms it. */

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { keyOfMember } from "../../model/classroom/keys";
import { newMembership } from "../../model/classroom/kinds";
import { membershipTable } from "../../model/classroom/memberships";
import { callClasses } from "../../model/classroom/routes";
import { SECRET } from "../../model/people/kinds";
import { newSecret } from "../../model/people/players";
import { tidyCode } from "../../model/server/codes";
import { Repeater } from "../../model/server/repeater";
import { asRequestError, RequestError } from "../../model/server/request";
import type { ValueOf } from "../../store/format";
import { defineFormat } from "../../store/format";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { NAME_MESSAGES } from "../../ui/names/messages";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { CodeForm } from "../../ui/server/code-form";
import { problemText, SERVER_MESSAGES } from "../../ui/server/messages";
import { useSite, useTranslation } from "../../ui/site";
import { Adoption, welcome } from "./adoption";
import { PLAYER_MESSAGES } from "./messages";

const POLL_MS = 3000;
/** A join that has been confirmed. It is sent until it is answered, through a reload too. */
const JOIN = defineFormat(
  v.object({
    code: v.string(),
    class: v.string(),
    title: v.string(),
    isEvent: v.boolean(),
    person: v.string(),
    name: v.string(),
    secret: SECRET,
  }),
);
type Join = ValueOf<typeof JOIN>;

/** What `ask` gives, or the code of its refusal. It is asked again until `isFinal` or the component leaves. */
function useAnswer<Answer>(
  ask: () => Promise<Answer>,
  isFinal: (answer: Answer | RequestError) => boolean,
): Answer | RequestError | undefined {
  const [answer, setAnswer] = useState<Answer | RequestError | undefined>(undefined);
  useLayoutEffect(() => {
    let isShown = true;
    new Repeater(async () => {
      const now = isShown ? await ask().catch(asRequestError) : undefined;
      if (isShown) setAnswer(now);
      return now === undefined || isFinal(now) ? Number.POSITIVE_INFINITY : POLL_MS;
    }).runWithin(0);
    return () => {
      isShown = false;
    };
  }, []);
  return answer;
}

function Joining({ join }: { join: Join }): JSX.Element | null {
  const site = useSite();
  const { store, router, notices, language } = site;
  const { code, person, name, secret, isEvent } = join;
  const texts = useTranslation(PLAYER_MESSAGES);
  const answer = useAnswer(
    () => callClasses("join", keyOfMember(secret), { code, person }),
    (given) => !given?.isTemporary,
  );
  useLayoutEffect(() => {
    if (!answer || answer.isTemporary) return;
    store.session.remove("join");
    notices.show({
      text: (lang) =>
        answer.code === "full" ? PLAYER_MESSAGES(lang).nameTaken : problemText(lang, answer.code),
    });
  }, [answer]);
  const finish = (): void => {
    store.session.remove("join");
    if (isEvent) membershipTable(store).put(join.class, newMembership(secret, true, join.title));
    router.redirect(isEvent ? { page: "event", id: join.class } : {});
    if (!isEvent) welcome(site, name);
  };
  // The key to an event is no card, and leaves the pupil's own in place.
  const [own] = useState(() =>
    isEvent
      ? (store.players.secrets().find(({ player }) => player === person)?.secret ?? newSecret())
      : secret,
  );
  if (answer === null) return <Adoption card={{ id: person, name, secret: own }} onAdopted={finish} />;
  return <p role="status">{answer ? problemText(language.value, answer.code) : texts.joining}</p>;
}

function NameList({ code }: { code: string }): JSX.Element {
  const { store, router, game, language } = useSite();
  const [texts, { someoneElse }] = [useTranslation(PLAYER_MESSAGES), useTranslation(NAME_MESSAGES)];
  const { join } = useTranslation(SERVER_MESSAGES);
  const names = useAnswer(
    () => callClasses("names", undefined, { code }),
    (given) => given instanceof RequestError && given.code === "unknown-class",
  );
  if (!names || names instanceof RequestError)
    return (
      <Page title={join.title} section="more" place={PLACES.join}>
        <p class={names ? "problem" : "note"} role="status">
          {names ? problemText(language.value, names.code) : texts.joining}
        </p>
        {names && <CodeForm initial={code} />}
      </Page>
    );
  const { members, ...joined } = names;
  /** Whether this device is that person's already. */
  const isHere = (person: string): boolean =>
    store.players.exists(person) && membershipTable(store, person).get(names.class)?.isShutOut === false;
  const chosen = members.find(({ person }) => person === router.dialog);
  const confirm = ({ person, name, isTaken }: (typeof members)[number]): void => {
    router.closeDialog();
    router.whenIdle(() => {
      // The server may have lost this device's key, so a name that is free is joined again. A card stays the card.
      const known =
        isHere(person) && !names.isEvent && membershipTable(store, person).get(names.class)?.secret;
      if (!isTaken)
        return store.session.write(JOIN, "join", {
          ...joined,
          code,
          person,
          name,
          secret: known || newSecret(),
        });
      batch(() => {
        game.switchPlayer(person);
        router.redirect(names.isEvent ? { page: "event", id: names.class } : {});
      });
    });
  };
  return (
    <Page title={names.title || texts.whoAreYou} section="more" place={PLACES.join}>
      <h2>{texts.tapName}</h2>
      <div class="name-buttons">
        {members.map(({ person, name, isTaken }) => (
          <button
            key={person}
            type="button"
            disabled={isTaken && !isHere(person)}
            onClick={() => router.openDialog(person)}
          >
            <bdi>{name}</bdi>
            {isTaken && <Icon name="done" />}
          </button>
        ))}
      </div>
      {members.some(({ isTaken }) => isTaken) && <p class="note">{texts.takenNote}</p>}
      {chosen && (
        <Dialog title={texts.areYou(chosen.name)}>
          <button type="button" class="primary" onClick={() => confirm(chosen)}>
            {texts.iAm(chosen.name)}
          </button>
          <button type="button" onClick={() => router.closeDialog()}>
            {someoneElse}
          </button>
        </Dialog>
      )}
    </Page>
  );
}

export function JoinPage({ code: typed }: { code: string }): JSX.Element {
  const { store, liveServer } = useSite();
  const texts = useTranslation(SERVER_MESSAGES);
  const [code, join] = [tidyCode(typed), store.session.read(JOIN, "join")];
  if (liveServer.isExpected && code && join?.code !== code) return <NameList code={code} />;
  return (
    <Page title={join?.code === code ? join.name : texts.join.title} section="more" place={PLACES.join}>
      {!liveServer.isExpected ? (
        <p class="problem">{texts.problems["no-server"]}</p>
      ) : join?.code === code ? (
        <Joining join={join} />
      ) : (
        <CodeForm />
      )}
    </Page>
  );
}
