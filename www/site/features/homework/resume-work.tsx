/** A child's own hand-in, opened on a device of theirs. Its answers join the work here, and the set opens. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { findPuzzle } from "../../../engine/collection";
import { orNull } from "../../../engine/errors";
import type { HandIn } from "../../model/homework/hand-in-link";
import { packSet } from "../../model/homework/set-link";
import { handInTable, removeSet } from "../../model/homework/sets";
import { addAnswers, workTable } from "../../model/homework/work";
import { parseRoute, type Route } from "../../model/links/routes";
import { newSecret } from "../../model/people/players";
import { listClasses } from "../../model/rosters/classes";
import { Page } from "../../ui/page";
import { type Site, useSite, useTranslation } from "../../ui/site";
import { SET_MESSAGES } from "./messages";

function ResumeWork({
  handIn,
  player,
  route,
}: {
  handIn: HandIn;
  player: string;
  route: Route | null;
}): JSX.Element {
  const { store, game, router } = useSite();
  const texts = useTranslation(SET_MESSAGES);
  useLayoutEffect(() => {
    addAnswers(store, player, handIn.set.id, handIn.answers);
    if (route) router.replace(route);
    if (player !== store.player) game.switchPlayer(player);
    if (route) router.go(route);
  }, []);
  return (
    <Page title={handIn.set.title || texts.list} section="puzzles">
      {!route && <p>{texts.openTheSet}</p>}
    </Page>
  );
}

export async function resumePage(
  { store }: Site,
  handIn: HandIn,
  player: string,
  desk?: string,
): Promise<JSX.Element> {
  const { id, title, keys } = handIn.set;
  const known = workTable(store, player).get(id)?.set?.hash;
  // A hand-in names a coach's own puzzles without holding them.
  const isWhole = keys.every((key) => orNull(() => findPuzzle(key)));
  const rebuilt = isWhole
    ? { set: await packSet({ id, title, items: keys.map((key) => ({ key })), desk }) }
    : null;
  return <ResumeWork handIn={handIn} player={player} route={known ? parseRoute(known) : rebuilt} />;
}

/** Lets the visitor say that a hand-in which has just been taken in is their own. */
export function offerAsOwn(
  { store, router, notices }: Site,
  { set, child, name }: HandIn,
  packed: string,
): void {
  const claim = (): void => {
    store.players.adopt({ id: child, name, secret: newSecret() });
    handInTable(store.database, set.id).remove(child);
    if (handInTable(store.database, set.id).ids().length === 0) removeSet(store.database, set.id);
    router.go({ handin: packed });
  };
  // Whoever has a class, or the hand-ins of others, is the coach.
  if (listClasses(store.database).length > 0 || handInTable(store.database, set.id).ids().length > 1) return;
  notices.show({
    text: (language) => SET_MESSAGES(language).areYou(name),
    action: { label: (language) => SET_MESSAGES(language).myWork, run: claim },
  });
}
