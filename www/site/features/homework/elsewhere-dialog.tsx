/** The link that takes a child, and their work on a set, to another device. */
import type { JSX } from "preact";
import { workTable } from "../../model/homework/work";
import { packCard } from "../../model/people/card-link";
import { Dialog } from "../../ui/dialog";
import { LinkSharing } from "../../ui/share/link-sharing";
import { useSite, useTranslation } from "../../ui/site";
import { useLoaded } from "../../ui/use-loaded";
import { SET_MESSAGES } from "./messages";

export function ElsewhereDialog({ id, packed }: { id: string; packed: string }): JSX.Element {
  const { store } = useSite();
  const texts = useTranslation(SET_MESSAGES);
  const work = { set: id, answers: workTable(store).get(id)?.answers ?? {} };
  const card = useLoaded(
    () => packCard({ ...store.players.cardOf(store.player), work }),
    JSON.stringify(work),
  );
  return (
    <Dialog title={texts.elsewhere}>
      <p>{texts.elsewhereNote}</p>
      {card && <LinkSharing route={{ card, set: packed }} purpose="playing" />}
    </Dialog>
  );
}
