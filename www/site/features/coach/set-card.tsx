import type { JSX } from "preact";
import type { StoredSet } from "../../model/homework/kinds";
import { handInTable } from "../../model/homework/sets";
import { toFragment } from "../../model/links/routes";
import type { WithId } from "../../store/table";
import { LinkCard } from "../../ui/link-card";
import { useSite, useTranslation } from "../../ui/site";
import { useLoaded } from "../../ui/use-loaded";
import { coachAddress } from "./addresses";
import { COACH_MESSAGES, contentsOf } from "./messages";

/** A set in the list. Its hand-ins are read only once it is shown. */
export function SetCard({ id, title, items }: WithId<StoredSet>): JSX.Element {
  const texts = useTranslation(COACH_MESSAGES);
  const table = handInTable(useSite().store.database, id);
  const isLoaded = useLoaded(() => Promise.allSettled([table.load()]), id) !== null;
  const handIns = table.ids().length;
  return (
    <LinkCard
      href={toFragment(coachAddress(handIns > 0 ? "results" : "puzzles", id))}
      icon="coach"
      title={title || texts.set.untitled}
      description={contentsOf(items, texts.set) + (isLoaded ? ` · ${texts.home.handIns(handIns)}` : "")}
    />
  );
}
