/** A player's own card, and the other players here who are the same person. */
import type { JSX } from "preact";
import { packCard } from "../../model/people/card-link";
import type { LocalPlayer } from "../../model/people/players";
import { Dialog } from "../../ui/dialog";
import { SamePerson } from "../../ui/names/same-person";
import { LinkSharing } from "../../ui/share/link-sharing";
import { useSite, useTranslation } from "../../ui/site";
import { useLoaded } from "../../ui/use-loaded";
import { PLAYER_MESSAGES } from "./messages";

export function CardDialog({ player, others }: { player: LocalPlayer; others: LocalPlayer[] }): JSX.Element {
  const { players } = useSite().store;
  const texts = useTranslation(PLAYER_MESSAGES);
  const card = useLoaded(() => packCard(players.cardOf(player.id)), player.id);
  return (
    <Dialog title={player.label}>
      <p>{texts.cardNote}</p>
      {card && <LinkSharing route={{ card }} purpose="playing" />}
      <SamePerson person={player} others={others.map(({ id, label }) => ({ id, name: label }))} />
    </Dialog>
  );
}
