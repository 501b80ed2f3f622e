/** A card that has been opened. It makes this device its person's, once they say that it is theirs. */
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addAnswers } from "../../model/homework/work";
import { type BoardRoute, toFragment } from "../../model/links/routes";
import { type LinkedCard, unpackCard } from "../../model/people/card-link";
import { mayStandFor } from "../../model/people/names";
import { GUEST } from "../../model/people/players";
import { NAME_MESSAGES } from "../../ui/names/messages";
import { YesNoQuestion } from "../../ui/names/yes-no-question";
import { Page } from "../../ui/page";
import { useSite, useTranslation } from "../../ui/site";
import { PLAYER_MESSAGES } from "./messages";

function CardPage({ card, set }: { card: LinkedCard; set?: string }): JSX.Element {
  const { store, game, router, notices } = useSite();
  const [texts, names] = [useTranslation(PLAYER_MESSAGES), useTranslation(NAME_MESSAGES)];
  const { players, people } = store;
  /** Who has played here, and may be the card's person. */
  const [earlier, setEarlier] = useState<{ id: string; label: string } | null>(null);

  const adopt = (same?: string): void =>
    batch(() => {
      players.adopt(card);
      if (same === GUEST) players.moveGuestTo(card.id);
      else if (same) people.join({ id: same, name: players.nameOf(same) ?? "" }, card);
      if (card.work) addAnswers(store, card.id, card.work.set, card.work.answers);
      game.switchPlayer(card.id);
      router.redirect(set ? { set } : {});
      queueMicrotask(
        () => set || notices.show({ text: (language) => PLAYER_MESSAGES(language).welcome(card.name) }),
      );
    });
  const begin = (): void => {
    const namesake = players.list().find(({ name }) => mayStandFor(name, card.name));
    const guest = store.player === GUEST && players.hasProgress(GUEST) ? { id: GUEST, label: "" } : undefined;
    const other = players.find(card.id) ? undefined : (namesake ?? guest);
    if (other) setEarlier(other);
    else adopt();
  };
  return (
    <Page title={card.name} section="more">
      {earlier ? (
        <YesNoQuestion
          question={earlier.id === GUEST ? texts.whoseProgress : names.sameName(earlier.label)}
          yes={earlier.id === GUEST ? texts.mine : names.thatIsMe}
          no={earlier.id === GUEST ? texts.notMine : names.someoneElse}
          onAnswer={(isSame) => adopt(isSame ? earlier.id : undefined)}
        />
      ) : (
        <section>
          <p>{texts.cardOpened(card.name)}</p>
          <button type="button" class="primary" onClick={begin}>
            {texts.iAm(card.name)}
          </button>
          <a class="call" href={toFragment({})}>
            {names.someoneElse}
          </a>
        </section>
      )}
    </Page>
  );
}

/** It rejects a link that cannot be read. */
export async function cardPage({ card = "", set }: BoardRoute): Promise<JSX.Element> {
  return <CardPage card={await unpackCard(card)} set={set} />;
}
