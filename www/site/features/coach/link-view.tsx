/** Giving a set to a class: its link, a QR code to project, and paper. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { orNull } from "../../../engine/errors";
import { deskKey } from "../../model/homework/desk-keys";
import type { StoredSet } from "../../model/homework/kinds";
import { packSet, puzzleOf } from "../../model/homework/set-link";
import { copySet } from "../../model/homework/sets";
import { toFragment } from "../../model/links/routes";
import { Icon } from "../../ui/icon";
import { useErrorText } from "../../ui/share/error-text";
import { LinkSharing } from "../../ui/share/link-sharing";
import { useSite, useTranslation } from "../../ui/site";
import { coachAddress } from "./addresses";
import { COACH_MESSAGES } from "./messages";

export function LinkView({ id, set: { title, items } }: { id: string; set: StoredSet }): JSX.Element | null {
  const { store, router, notices } = useSite();
  const [{ link: texts, set: setTexts }, describe] = [useTranslation(COACH_MESSAGES), useErrorText()];
  const [result, setResult] = useState<{ packed: string } | { problem: string } | null>(null);
  useLayoutEffect(() => {
    if (items.length === 0) setResult({ problem: texts.empty });
    else if (items.some((item) => !orNull(() => puzzleOf(item)))) setResult({ problem: setTexts.absent });
    else
      deskKey(store.database).then(
        (desk) =>
          packSet({ id, title: title.trim(), items, desk }).then(
            (packed) => setResult({ packed }),
            (error) => setResult({ problem: describe(error) }),
          ),
        () => setResult({ problem: texts.noKey }),
      );
  }, [JSON.stringify([title, items]), texts]);
  const giveAgain = (): void => {
    router.go(coachAddress("puzzles", copySet(store.database, id)));
    notices.show({ text: (language) => COACH_MESSAGES(language).link.copied });
  };
  if (!result || "problem" in result) return result && <p>{result.problem}</p>;
  const { packed: set } = result;
  return (
    <div class="halves">
      <section class="projected">
        <LinkSharing route={{ set }} purpose="publishing" />
      </section>
      <section>
        <p>{texts.note}</p>
        <a class="call" href={toFragment({ set, page: "print" })}>
          <Icon name="print" />
          {texts.worksheet}
        </a>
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
