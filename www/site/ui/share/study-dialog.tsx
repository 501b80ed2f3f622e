/** Sharing a study. */
import type { JSX } from "preact";
import type { GameTree } from "../../../engine/values";
import { useSite, useTranslation } from "../../site";
import { Dialog } from "../dialog";
import { download } from "../download";
import { Icon } from "../icon";
import { SHARE_MESSAGES } from "./messages";
import { SHARE_TITLE } from "./title";

export interface SharedStudy {
  text: string;
  /** Stands at the place that is on the board, if one is. */
  shown?: GameTree;
}

export function StudyDialog({ text }: SharedStudy): JSX.Element {
  const { router } = useSite();
  return (
    <Dialog title={useTranslation(SHARE_TITLE)} onClose={() => router.popLayers("share", "")}>
      <button
        type="button"
        onClick={() => download("sinapsis.txt", new Blob([text], { type: "text/plain" }))}
      >
        <Icon name="download" />
        {useTranslation(SHARE_MESSAGES).text}
      </button>
    </Dialog>
  );
}
