/** Giving a set to a class: its link, a QR code to project, and paper. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { purposeOfClass } from "../../model/classroom/link-purpose";
import { hostingTable } from "../../model/classroom/memberships";
import { deskKey } from "../../model/homework/desk-keys";
import type { StoredSet } from "../../model/homework/kinds";
import { canBeGiven, linkedSetOf, packSet } from "../../model/homework/set-link";
import { changeSet, copySet, giveSet } from "../../model/homework/sets";
import { puzzlesAmong } from "../../model/homework/tasks";
import { toFragment } from "../../model/links/routes";
import { Choices } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { useErrorText } from "../../ui/share/error-text";
import { LinkSharing } from "../../ui/share/link-sharing";
import { useSite, useTranslation } from "../../ui/site";
import { coachAddress } from "./addresses";
import { ClassChoice } from "./class-choice";
import { COACH_MESSAGES } from "./messages";

/** Whether the set is its class's work, with the button that makes it so. */
function Giving({ id, set }: { id: string; set: StoredSet }): JSX.Element {
  const { database } = useSite().store;
  const texts = useTranslation(COACH_MESSAGES).link;
  const isHosted = hostingTable(database).get(set.classId ?? "") !== null;
  return (
    <>
      <ClassChoice id={id} set={set} />
      {isHosted && set.given && <p class="verdict">{texts.given}</p>}
      {isHosted && (
        <button
          type="button"
          class={set.given ? undefined : "primary"}
          onClick={() => (set.given ? changeSet(database, id, { given: undefined }) : giveSet(database, id))}
        >
          {set.given ? texts.takeBack : texts.give}
        </button>
      )}
      <Choices
        label={texts.aids}
        options={[
          ["off", texts.off],
          ["on", texts.on],
        ]}
        value={set.aids ? "on" : "off"}
        onChange={(chosen) => changeSet(database, id, { aids: chosen === "on" })}
      />
    </>
  );
}

export function LinkView({ id, set: stored }: { id: string; set: StoredSet }): JSX.Element | null {
  const { store, router, notices } = useSite();
  const [{ link: texts, set: setTexts }, describe] = [useTranslation(COACH_MESSAGES), useErrorText()];
  const [result, setResult] = useState<{ packed: string } | { problem: string } | null>(null);
  const { title, items, aids, classId } = stored;
  useLayoutEffect(() => {
    if (!canBeGiven(stored)) setResult({ problem: items.length === 0 ? texts.empty : setTexts.absent });
    else
      deskKey(store.database, classId).then(
        (desk) =>
          packSet(linkedSetOf(id, stored, desk)).then(
            (packed) => setResult({ packed }),
            (error) => setResult({ problem: describe(error) }),
          ),
        () => setResult({ problem: texts.noKey }),
      );
  }, [JSON.stringify([title, items, aids, classId]), texts]);
  const giveAgain = (): void => {
    router.go(coachAddress("puzzles", copySet(store.database, id)));
    notices.show({ text: (language) => COACH_MESSAGES(language).link.copied });
  };
  if (!result || "problem" in result) return result && <p>{result.problem}</p>;
  const { packed: set } = result;
  return (
    <div class="halves">
      <section class="projected">
        <LinkSharing route={{ set }} purpose={purposeOfClass(store.database, classId)} />
      </section>
      <section class="giving">
        <Giving id={id} set={stored} />
        <p>{texts.note}</p>
        {puzzlesAmong(items).length > 0 && (
          <a class="call" href={toFragment({ set, page: "print" })}>
            <Icon name="print" />
            {texts.worksheet}
          </a>
        )}
        <a class="call" href={toFragment({ set })}>
          <Icon name="autoplay" />
          {texts.tryIt}
        </a>
        <button type="button" onClick={giveAgain}>
          <Icon name="copy" />
          {texts.again}
        </button>
        <p class="note">{texts.againNote}</p>
      </section>
    </div>
  );
}
