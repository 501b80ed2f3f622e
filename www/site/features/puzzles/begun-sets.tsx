/** The sets that the player has worked on lately, so that homework is found again without its link. */
import type { JSX } from "preact";
import { isFinished } from "../../model/homework/answers";
import { workTable } from "../../model/homework/work";
import { LinkCard } from "../../ui/link-card";
import { useSite, useTranslation } from "../../ui/site";
import { BEGUN_SET_MESSAGES } from "./messages";

const MAX_LISTED = 3;
const RECENT_MS = 21 * 24 * 60 * 60 * 1000;

export function BegunSets(): JSX.Element | null {
  const texts = useTranslation(BEGUN_SET_MESSAGES);
  const recent = workTable(useSite().store)
    .list()
    .flatMap(({ set, ...work }) => (set ? [{ ...work, set }] : []))
    .filter(({ changed }) => Date.now() - changed < RECENT_MS)
    .sort((a, b) => b.changed - a.changed);
  if (recent.length === 0) return null;
  return (
    <ul class="list">
      {recent.slice(0, MAX_LISTED).map(({ id, answers, set: { hash, title, keys } }) => (
        <LinkCard
          key={id}
          href={hash.replace(/^#?/, "#")}
          icon="coach"
          title={title || texts.untitled}
          description={texts.begun(keys.filter((key) => isFinished(answers[key])).length, keys.length)}
        />
      ))}
    </ul>
  );
}
