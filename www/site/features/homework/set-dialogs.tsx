import type { JSX } from "preact";
import type { LinkedSet } from "../../model/homework/set-link";
import { useSite } from "../../ui/site";
import { ElsewhereDialog } from "./elsewhere-dialog";
import { HandInDialog } from "./hand-in-dialog";
import { OwnerDialog } from "./owner-dialog";

/** The dialogs that every page of a set has. */
export function SetDialogs({ set, packed }: { set: LinkedSet; packed: string }): JSX.Element | null {
  const {
    store,
    router: { dialog },
  } = useSite();
  if (dialog === "hand-in") return <HandInDialog set={set} />;
  if (dialog === "whose") return <OwnerDialog set={set} />;
  return dialog === "elsewhere" && store.players.nameOf(store.player) ? (
    <ElsewhereDialog id={set.id} packed={packed} />
  ) : null;
}
