/** The sets that the player has worked on lately, so that homework is found again without its link. */
import type { JSX } from "preact";
import { useSite, useTranslation } from "../site";
import { isFinished, workTable } from "../store/homework";
import { LinkCard } from "../ui/link-card";
import { SET_MESSAGES } from "./messages";

const MAX_LISTED = 3;
const RECENT_MS = 21 * 24 * 60 * 60 * 1000;

export function BegunSets(): JSX.Element | null {
  const texts = useTranslation(SET_MESSAGES);
  const recent = workTable(useSite().store)
    .list()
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
