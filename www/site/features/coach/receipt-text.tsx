/** What came of some hand-ins, in words. */

import type { JSX } from "preact";
import { deskCode } from "../../model/homework/desk-keys";
import type { Intake } from "../../model/homework/hand-ins";
import { ARRIVAL } from "../../ui/page";
import { useSite, useTranslation } from "../../ui/site";
import { COACH_MESSAGES } from "./messages";
import type { Receipt } from "./receive";

/** With more, only their number is said. */
const MAX_NAMED = 6;

export function ReceiptText({ receipt }: { receipt: Receipt | null }): JSX.Element {
  const { language } = useSite();
  const { inbox: texts, sealed } = useTranslation(COACH_MESSAGES);
  const { outcomes = [], foreign = [], damaged = [] } = receipt ?? {};
  const desks = foreign.map(({ desk }) => desk);
  const report = (wanted: Intake): string => {
    const names = (outcomes ?? []).filter(({ outcome }) => outcome === wanted).map(({ name }) => name);
    return names.length > 0 ? texts[wanted](list(names)) : "";
  };
  const list = (names: string[]): string =>
    names.length > MAX_NAMED
      ? texts.children(names.length)
      : new Intl.ListFormat(language.value).format(names);
  return (
    <div role="status" class="import-report" {...(receipt && ARRIVAL)}>
      {outcomes === null && <p class="problem">{texts.notStored}</p>}
      {report("taken") && <p class="verdict">{report("taken")}</p>}
      {report("stale") && <p>{report("stale")}</p>}
      {report("deleted") && <p>{report("deleted")}</p>}
      {[...new Set(desks)].map((desk) => (
        <p key={desk} class="problem">
          {texts.foreign(desks.filter((other) => other === desk).length, deskCode(desk))} {sealed.ifCoach}
        </p>
      ))}
      {damaged.length > 0 && (
        <div class="problem">
          <ul>
            {damaged.map(({ line, sender, code }, i) => (
              <li key={i}>
                {texts.damaged(
                  line,
                  sender,
                  code === "link-cut" ? texts.cut : code === "link-newer" ? texts.newer : texts.changed,
                )}
              </li>
            ))}
          </ul>
          {texts.askAgain}
        </div>
      )}
    </div>
  );
}
