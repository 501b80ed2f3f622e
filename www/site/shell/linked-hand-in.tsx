/** The page for a hand-in's link: the coach's table, the child's own work, or a word on whose it is. */

import type { JSX } from "preact";
import { TakeIn } from "../features/coach/receive";
import { SealedPage } from "../features/coach/sealed-page";
import { offerAsOwn, resumePage } from "../features/homework/resume-work";
import { openHandIn } from "../model/homework/hand-in-link";
import { setTable } from "../model/homework/sets";
import type { Site } from "../ui/site";

/** It rejects a link that cannot be read. */
export async function handInPage(site: Site, packed: string): Promise<JSX.Element> {
  const { store } = site;
  const opened = await openHandIn(store, packed);
  if (opened.as === "stranger") return <SealedPage desk={opened.desk} title={opened.title} />;
  if (opened.as === "sender") return resumePage(site, opened.handIn, opened.player, opened.desk);
  const { handIn } = opened;
  // A set that names no desk is anybody's: the link may have come to a coach, or to the child's other device.
  if (opened.as === "desk" || setTable(store.database).get(handIn.set.id)) return <TakeIn handIn={handIn} />;
  const player = store.players.find(handIn.child);
  return player ? (
    resumePage(site, handIn, player)
  ) : (
    <TakeIn handIn={handIn} onShown={() => offerAsOwn(site, handIn, packed)} />
  );
}
