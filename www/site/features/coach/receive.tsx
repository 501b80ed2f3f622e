/** Stores hand-ins that were opened or pasted, and leads to their table. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Chat, readChat } from "../../model/homework/chat";
import type { HandIn } from "../../model/homework/hand-in-link";
import { type Intake, takeIn } from "../../model/homework/hand-ins";
import { hasSet } from "../../model/homework/sets";
import { type Route, toFragment } from "../../model/links/routes";
import type { Store } from "../../model/store";
import { type Site, useSite } from "../../ui/site";
import { COACH_HOME, coachAddress } from "./addresses";

export interface Receipt extends Omit<Chat, "handIns"> {
  /** `null` if the storage refused them. */
  outcomes: { name: string; outcome: Intake }[] | null;
}

/** What came in last, and the page that shows it. */
export const lastImport = signal<(Receipt & { hash: string }) | null>(null);

export async function storeChat({ database }: Store, { handIns, ...rest }: Chat): Promise<Receipt> {
  return { ...rest, outcomes: await takeIn(database, handIns).catch(() => null) };
}

/** Gives the page that reports on it. */
async function take({ store, router }: Site, chat: Chat): Promise<Route> {
  const [{ database }, { handIns }, receipt] = [store, chat, await storeChat(store, chat)];
  const sets = [...new Set(handIns.map(({ set }) => set.id))].filter((id) => hasSet(database, id));
  const [here, [first, ...others]] = [router.route.peek(), sets];
  const staysHere =
    here.page === "coach" && here.show === "results" && (!first || sets.includes(here.id ?? ""));
  const shown = staysHere ? here.id : others.length === 0 && first;
  const page = shown ? coachAddress("results", shown) : COACH_HOME;
  lastImport.value = { hash: toFragment(page), ...receipt };
  return page;
}

export async function receiveChat(site: Site, text: string): Promise<void> {
  const chat = await readChat(site.store, text);
  const [foreign] = chat.foreign;
  // One sealed link, pasted anywhere, opens as it would if it were followed.
  const isLone = foreign && chat.foreign.length + chat.handIns.length + chat.damaged.length === 1;
  site.router.go(
    isLone && site.router.route.peek().page !== "coach" ? { handin: foreign.packed } : await take(site, chat),
  );
}

export function TakeIn({ handIn, onShown }: { handIn: HandIn; onShown?(): void }): JSX.Element {
  const site = useSite();
  useLayoutEffect(() => {
    const { pageKey } = site.router;
    void take(site, { handIns: [handIn], damaged: [], foreign: [] }).then((page) => {
      if (site.router.pageKey !== pageKey) return;
      site.router.redirect(page);
      onShown?.();
    });
  }, [site]);
  return <main aria-busy="true" />;
}
