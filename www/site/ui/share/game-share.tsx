/** The Share button, and the dialog that it asks for. The dialog's script is fetched when it is first opened. */

import type { JSX } from "preact";
import { Icon } from "../icon";
import { SHARE_TITLE } from "../messages";
import type { SharedGame } from "../parts";
import { useSite, useTranslation } from "../site";
import { LazyDialog } from "./lazy-dialog";

/** Shows the dialog while the address asks for it. */
export function GameShare(shared: SharedGame): JSX.Element {
  return (
    <LazyDialog name="game" load={useSite().parts.gameDialog}>
      {({ GameDialog }) => <GameDialog {...shared} />}
    </LazyDialog>
  );
}

/** `name` is that of the dialog to open. */
export function ShareButton({ name = "game" }: { name?: string }): JSX.Element {
  const { router } = useSite();
  return (
    <button type="button" class="quiet" onClick={() => router.openDialog(name)}>
      <Icon name="share" />
      {useTranslation(SHARE_TITLE)}
    </button>
  );
}
