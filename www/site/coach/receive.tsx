/** Stores hand-ins that were opened or pasted, and leads to their table. */

import { batch, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type HandIn, unpackHandIn } from "../hand-in-link";
import { type Params, toFragment } from "../links";
import { type Site, useSite } from "../site";
import { Redirect } from "../ui/redirect";
import { COACH_HOME, coachAddress } from "./addresses";
import { type DamagedLink, readChat } from "./chat";
import { receive } from "./coach-store";

export interface ImportReport {
  /** The page that shows it. */
  hash: string;
  /** The names of those whose hand-in is new or later, and of those whose was here already. */
  taken: string[];
  stale: string[];
  damaged: DamagedLink[];
}

/** What came in last. */
export const lastImport = signal<ImportReport | null>(null);

function take({ store }: Site, handIns: HandIn[], damaged: DamagedLink[], hash: string): void {
  const latest = new Map(
    [...handIns].sort((a, b) => a.time - b.time).map((one) => [`${one.set.id} ${one.child}`, one]),
  );
  batch(() => {
    const names = { taken: [] as string[], stale: [] as string[] };
    for (const handIn of latest.values()) names[receive(store.local, handIn)].push(handIn.name);
    lastImport.value = { hash, ...names, damaged };
  });
}

export async function receiveChat(site: Site, text: string): Promise<void> {
  const { handIns, damaged } = await readChat(text);
  const [first, ...others] = new Set(handIns.map(({ set }) => set.id));
  const here = site.router.params.peek();
  const isOnResults = here.page === "coach" && here.show === "results";
  const staysHere = isOnResults && (!first || [first, ...others].includes(here.id ?? ""));
  const page = staysHere ? here : first && others.length === 0 ? coachAddress("results", first) : COACH_HOME;
  take(site, handIns, damaged, toFragment(page));
  site.router.go(page);
}

function ReceiveHandIn({ handIn }: { handIn: HandIn }): JSX.Element {
  const site = useSite();
  const page = coachAddress("results", handIn.set.id);
  useLayoutEffect(() => take(site, [handIn], [], toFragment(page)), [site]);
  return <Redirect to={page} />;
}

/** It rejects a link that cannot be read. */
export async function handInPage({ handin = "" }: Params): Promise<JSX.Element> {
  return <ReceiveHandIn handIn={await unpackHandIn(handin)} />;
}
