/** The sets that the player has been given or has worked on lately, so that homework is found again without its link. */

import type { JSX } from "preact";
import { listAssignments } from "../../model/classroom/memberships";
import { isFinished } from "../../model/homework/answers";
import { workTable } from "../../model/homework/work";
import { toFragment } from "../../model/links/routes";
import { LinkCard } from "../../ui/link-card";
import { useSite, useTranslation } from "../../ui/site";
import { BEGUN_SET_MESSAGES } from "./messages";

const MAX_LISTED = 3;
const RECENT_MS = 21 * 24 * 60 * 60 * 1000;

export function BegunSets(): JSX.Element | null {
  const texts = useTranslation(BEGUN_SET_MESSAGES);
  const { store } = useSite();
  const table = workTable(store);
  const begun = table
    .list()
    .flatMap(({ id, set, changed }) =>
      set && Date.now() - changed < RECENT_MS ? [{ ...set, id, changed }] : [],
    )
    .sort((a, b) => b.changed - a.changed);
  const given = listAssignments(store).map(({ link, ...set }) => ({
    ...set,
    hash: toFragment({ set: link }),
  }));
  const recent = [...given, ...begun.filter(({ id }) => !given.some((set) => set.id === id))];
  if (recent.length === 0) return null;
  return (
    <ul class="list">
      {recent.slice(0, MAX_LISTED).map(({ id, hash, title, keys }) => (
        <LinkCard
          key={id}
          href={hash.replace(/^#?/, "#")}
          icon="coach"
          title={title || texts.untitled}
          description={texts.begun(
            keys.filter((key) => isFinished(table.get(id)?.answers[key])).length,
            keys.length,
          )}
        />
      ))}
    </ul>
  );
}
