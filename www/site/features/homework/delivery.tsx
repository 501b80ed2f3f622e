import type { JSX } from "preact";
import { PupilLinks } from "../../model/classroom/pupil-links";
import { useSite, useTranslation } from "../../ui/site";
import { useLoaded } from "../../ui/use-loaded";
import { SET_MESSAGES } from "./messages";

/** Says that the player's work reaches their coach by itself, and whether it has. */
export function Delivery(): JSX.Element {
  const links = PupilLinks.of(useSite().store).own();
  const texts = useTranslation(SET_MESSAGES);
  const isSent =
    useLoaded(() => Promise.all(links.map((link) => link.sync())), "") &&
    links.some(({ status }) => status.value === "synced");
  return <p role="status">{isSent ? texts.delivered : texts.goesByItself}</p>;
}
