/** The field that takes a chat, and what came of the last one. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { PACKED_END } from "../../../links/packed-text";
import { findHandIns } from "../../model/links/pasted-links";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { useSite, useTranslation } from "../../ui/site";
import { useLoaded } from "../../ui/use-loaded";
import { COACH_MESSAGES } from "./messages";
import { ReceiptText } from "./receipt-text";
import { lastImport, receiveChat } from "./receive";

function ScannerDialog(): JSX.Element {
  const Scanner = useLoaded(() => import("./scanner/scanner"), "")?.Scanner;
  return <Dialog title={useTranslation(COACH_MESSAGES).inbox.scan}>{Scanner && <Scanner />}</Dialog>;
}

export function Inbox(): JSX.Element {
  const site = useSite();
  const texts = useTranslation(COACH_MESSAGES).inbox;
  const [text, setText] = useState("");
  const hash = site.router.pageKey;
  // Coming back to this page later must not bring old news.
  useLayoutEffect(
    () => () => {
      if (lastImport.peek()?.hash === hash) lastImport.value = null;
    },
    [],
  );
  const onInput = (field: HTMLTextAreaElement, isTyped: boolean): void => {
    const { value } = field;
    const isWhole = findHandIns(value).some(({ packed }) => !isTyped || packed.endsWith(PACKED_END));
    setText(isWhole ? "" : value);
    if (!isWhole) return;
    // The text was empty before a paste too, so nothing would draw the field again.
    field.value = "";
    void receiveChat(site, value);
  };
  return (
    <section>
      <div class="inbox">
        <textarea
          rows={2}
          aria-label={texts.paste}
          placeholder={texts.paste}
          spellcheck={false}
          value={text}
          onInput={(event) => onInput(event.currentTarget, (event as InputEvent).data?.length === 1)}
        />
        <button type="button" onClick={() => site.router.openDialog("scan")}>
          <Icon name="camera" />
          {texts.scan}
        </button>
      </div>
      <p class="problem" role="alert">
        {text.trim() && texts.none}
      </p>
      <ReceiptText receipt={lastImport.value?.hash === hash ? lastImport.value : null} />
      {site.router.dialog === "scan" && <ScannerDialog />}
    </section>
  );
}
