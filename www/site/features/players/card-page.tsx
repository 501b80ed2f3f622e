/** A card that has been opened. It makes this device its person's, once they say that it is theirs. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addAnswers } from "../../model/homework/work";
import { type BoardRoute, toFragment } from "../../model/links/routes";
import { type LinkedCard, unpackCard } from "../../model/people/card-link";
import { NAME_MESSAGES } from "../../ui/names/messages";
import { Page } from "../../ui/page";
import { useSite, useTranslation } from "../../ui/site";
import { Adoption, welcome } from "./adoption";
import { PLAYER_MESSAGES } from "./messages";

function CardPage({ card, set }: { card: LinkedCard; set?: string }): JSX.Element {
  const site = useSite();
  const [texts, names] = [useTranslation(PLAYER_MESSAGES), useTranslation(NAME_MESSAGES)];
  const [isConfirmed, setConfirmed] = useState(false);
  const finish = (): void => {
    if (card.work) addAnswers(site.store, card.id, card.work.set, card.work.answers);
    site.router.redirect(set ? { set } : {});
    if (!set) welcome(site, card.name);
  };
  return (
    <Page title={card.name} section="more">
      {isConfirmed ? (
        <Adoption card={card} onAdopted={finish} />
      ) : (
        <section>
          <p>{texts.cardOpened(card.name)}</p>
          <button type="button" class="primary" onClick={() => setConfirmed(true)}>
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
