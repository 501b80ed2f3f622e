/** Stores hand-ins that were opened or pasted, and leads to their table. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Chat, readChat } from "../../model/homework/chat";
import type { HandIn } from "../../model/homework/hand-in-link";
import { type Intake, takeIn } from "../../model/homework/hand-ins";
import { hasSet } from "../../model/homework/sets";
import { type Route, toFragment } from "../../model/links/routes";
import { type Site, useSite } from "../../ui/site";
import { COACH_HOME, coachAddress } from "./addresses";

export interface ImportReport extends Omit<Chat, "handIns"> {
  /** The page that shows it. */
  hash: string;
  /** `null` if the storage refused them. */
  outcomes: { name: string; outcome: Intake }[] | null;
}

/** What came in last. */
export const lastImport = signal<ImportReport | null>(null);

/** Gives the page that reports on it. */
async function take({ store: { database }, router }: Site, { handIns, ...rest }: Chat): Promise<Route> {
  const outcomes = await takeIn(database, handIns).catch(() => null);
  const sets = [...new Set(handIns.map(({ set }) => set.id))].filter((id) => hasSet(database, id));
  const [here, [first, ...others]] = [router.route.peek(), sets];
  const staysHere =
    here.page === "coach" && here.show === "results" && (!first || sets.includes(here.id ?? ""));
  const shown = staysHere ? here.id : others.length === 0 && first;
  const page = shown ? coachAddress("results", shown) : COACH_HOME;
  lastImport.value = { hash: toFragment(page), outcomes, ...rest };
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
