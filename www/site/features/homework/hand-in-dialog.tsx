/** Asks for a name if there is none, and gives the link that carries the player's results to their coach. */

import type { JSX } from "preact";
import { PupilLinks } from "../../model/classroom/pupil-links";
import { isFinished } from "../../model/homework/answers";
import { makeHandIn } from "../../model/homework/hand-ins";
import type { LinkedSet } from "../../model/homework/set-link";
import { answersToSet, moveAnswers } from "../../model/homework/work";
import { Dialog } from "../../ui/dialog";
import { NAME_MESSAGES } from "../../ui/names/messages";
import { NamePrompt } from "../../ui/names/name-prompt";
import { LinkSharing } from "../../ui/share/link-sharing";
import { useSite, useTranslation } from "../../ui/site";
import { useLoaded } from "../../ui/use-loaded";
import { Delivery } from "./delivery";
import { SET_MESSAGES } from "./messages";

function AskName({ set }: { set: LinkedSet }): JSX.Element {
  const { store, game } = useSite();
  const [texts, { yourName }] = [useTranslation(SET_MESSAGES), useTranslation(NAME_MESSAGES)];
  const become = (player: string, isNew: boolean): void => {
    if (isNew) store.players.moveGuestTo(player);
    else moveAnswers(store, set.id, set.items, player);
    game.switchPlayer(player);
  };
  return (
    <>
      <p>{texts.askName}</p>
      <NamePrompt label={yourName} submit={texts.handIn} takesFocus onPlayer={become} />
    </>
  );
}

function HandInLink({ set, name }: { set: LinkedSet; name: string }): JSX.Element | null {
  const { store, router } = useSite();
  const texts = useTranslation(SET_MESSAGES);
  const answers = answersToSet(store, set);
  const handin = useLoaded(() => makeHandIn(store, set), JSON.stringify([name, answers]));
  const done = Object.values(answers).filter(isFinished).length;
  if (!handin) return null;
  const link = <LinkSharing route={{ handin }} purpose="playing" />;
  const goesByItself = PupilLinks.of(store).delivers(set.id);
  return (
    <>
      <p>
        <b>{texts.done(name, done, set.items.length)}</b> {!goesByItself && texts.send}{" "}
        {!goesByItself && done < set.items.length && texts.unfinished}
      </p>
      {goesByItself ? (
        <>
          <Delivery />
          <details>
            <summary>{texts.byLink}</summary>
            <section>{link}</section>
          </details>
        </>
      ) : (
        link
      )}
      <div class="pills">
        <button type="button" class="quiet" onClick={() => router.switchDialog("whose")}>
          {texts.notMe(name)}
        </button>
        <button type="button" class="quiet" onClick={() => router.switchDialog("elsewhere")}>
          {texts.elsewhere}
        </button>
      </div>
    </>
  );
}

export function HandInDialog({ set }: { set: LinkedSet }): JSX.Element {
  const { players, player } = useSite().store;
  const name = players.nameOf(player);
  return (
    <Dialog title={useTranslation(SET_MESSAGES).handIn}>
      {name === null ? <AskName set={set} /> : <HandInLink set={set} name={name} />}
    </Dialog>
  );
}
