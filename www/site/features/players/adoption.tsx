/** Makes this device a person's. It first asks about anyone who has played here, and may be the same person. */

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { membershipTable } from "../../model/classroom/memberships";
import { mayStandFor } from "../../model/people/names";
import type { Card } from "../../model/people/players";
import { GUEST } from "../../model/people/players";
import { NAME_MESSAGES } from "../../ui/names/messages";
import { YesNoQuestion } from "../../ui/names/yes-no-question";
import type { Site } from "../../ui/site";
import { useSite, useTranslation } from "../../ui/site";
import { PLAYER_MESSAGES } from "./messages";

/** `onAdopted` is called in the same action. */
export function Adoption({ card, onAdopted }: { card: Card; onAdopted(): void }): JSX.Element | null {
  const { store, game } = useSite();
  const [texts, names] = [useTranslation(PLAYER_MESSAGES), useTranslation(NAME_MESSAGES)];
  const { players, people } = store;
  const [earlier] = useState(() => {
    // Another pupil of a class is known to be somebody else, unless they have been shut out of it.
    const namesake = players.list().find(
      ({ id, name }) =>
        mayStandFor(name, card.name) &&
        membershipTable(store, id)
          .list()
          .every(({ isShutOut }) => isShutOut),
    );
    const guest = store.player === GUEST && players.hasProgress(GUEST) ? { id: GUEST, label: "" } : undefined;
    return players.find(card.id) ? undefined : (namesake ?? guest);
  });
  const adopt = (same?: string): void =>
    batch(() => {
      players.adopt(card);
      if (same === GUEST) players.moveGuestTo(card.id);
      else if (same) people.join({ id: same, name: players.nameOf(same) ?? "" }, card);
      game.switchPlayer(card.id);
      onAdopted();
    });
  useLayoutEffect(() => void (earlier || adopt()), []);
  if (!earlier) return null;
  return (
    <YesNoQuestion
      question={earlier.id === GUEST ? texts.whoseProgress : names.sameName(earlier.label)}
      yes={earlier.id === GUEST ? texts.mine : names.thatIsMe}
      no={earlier.id === GUEST ? texts.notMine : names.someoneElse}
      onAnswer={(isSame) => adopt(isSame ? earlier.id : undefined)}
    />
  );
}

export function welcome({ notices }: Site, name: string): void {
  // After the new page has closed the last one's notices.
  queueMicrotask(() => notices.show({ text: (language) => PLAYER_MESSAGES(language).welcome(name) }));
}
