/** Asks for a name if there is none, and gives the link that carries the player's results to their coach. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { packHandIn } from "../hand-in-link";
import { toLink } from "../links";
import type { LinkedSet } from "../set-link";
import { useSite, useTranslation } from "../site";
import { isFinished, mergeAnswers, workTable } from "../store/homework";
import { looksAlike } from "../store/names";
import { GUEST, type LocalPlayer } from "../store/players";
import { Dialog } from "../ui/dialog";
import { NAME_MESSAGES } from "../ui/names/messages";
import { NameForm } from "../ui/names/name-form";
import { NamesakeQuestion } from "../ui/names/namesake-question";
import { LinkSharing } from "../ui/share/link-sharing";
import { SET_MESSAGES } from "./messages";
import { nextChange } from "./set-recorder";

interface HandInProps {
  set: LinkedSet;
}

function AskName({ id }: { id: string }): JSX.Element {
  const { store, game } = useSite();
  const [texts, { yourName }] = [useTranslation(SET_MESSAGES), useTranslation(NAME_MESSAGES)];
  const [namesake, setNamesake] = useState<{ name: string; other: LocalPlayer } | null>(null);
  const becomeNew = (name: string): void => {
    const player = store.players.add(name);
    store.players.moveGuestTo(player);
    game.switchPlayer(player);
  };
  const becomeKnown = (player: string): void => {
    const [guests, theirs] = [workTable(store), workTable({ local: store.local, player })];
    const [work, known] = [guests.get(id), theirs.get(id)];
    if (work)
      theirs.put(id, { ...(known ?? work), answers: mergeAnswers(known?.answers ?? {}, work.answers) });
    if (store.local.isSaved) guests.remove(id);
    game.switchPlayer(player);
  };
  const onName = (name: string): undefined => {
    const other = store.players.list().find((player) => looksAlike(player.name, name));
    if (other) setNamesake({ name, other });
    else becomeNew(name);
  };
  return namesake ? (
    <NamesakeQuestion
      name={namesake.other.name}
      onSame={() => becomeKnown(namesake.other.id)}
      onOther={() => becomeNew(namesake.name)}
    />
  ) : (
    <>
      <p>{texts.askName}</p>
      <NameForm label={yourName} submit={texts.handIn} initial="" onName={onName} />
    </>
  );
}

function HandInLink({ set: { id, title, items }, name }: HandInProps & { name: string }): JSX.Element | null {
  const { store, game, router } = useSite();
  const texts = useTranslation(SET_MESSAGES);
  const [made, setMade] = useState<{ link: string; done: number } | null>(null);
  useLayoutEffect(() => {
    // After a change of player this runs before the page has stored the new one's work.
    queueMicrotask(async () => {
      const work = workTable(store).get(id);
      if (!work) return;
      const [time, keys, { child, answers }] = [nextChange(work), items.map(({ key }) => key), work];
      workTable(store).put(id, { ...work, changed: time });
      const handin = await packHandIn({ set: { id, title, keys }, child, name, time, answers });
      setMade({ link: toLink({ handin }), done: keys.filter((key) => isFinished(answers[key])).length });
    });
  }, [name]);
  const leave = (): void => {
    router.closeDialog();
    router.whenIdle(() => game.switchPlayer(GUEST));
  };
  return (
    made && (
      <>
        <p>
          <b>{texts.done(name, made.done, items.length)}</b> {texts.send}{" "}
          {made.done < items.length && texts.unfinished}
        </p>
        <LinkSharing link={made.link} />
        <button type="button" class="quiet" onClick={leave}>
          {texts.notMe(name)}
        </button>
      </>
    )
  );
}

export function HandInDialog({ set }: HandInProps): JSX.Element {
  const { players, player } = useSite().store;
  const name = players.nameOf(player);
  return (
    <Dialog title={useTranslation(SET_MESSAGES).handIn}>
      {name === null ? <AskName id={set.id} /> : <HandInLink set={set} name={name} />}
    </Dialog>
  );
}
