/** The field that takes a chat, and what came of the last one. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { PACKED_END } from "../links";
import { findHandIns } from "../pasted-links";
import { useSite, useTranslation } from "../site";
import { COACH_MESSAGES } from "./messages";
import { lastImport, receiveChat } from "./receive";

/** With more, only their number is said. */
const MAX_NAMED = 6;

function ReportText(): JSX.Element {
  const { router, language } = useSite();
  const texts = useTranslation(COACH_MESSAGES).inbox;
  const hash = router.pageKey;
  // Coming back to this page later must not bring old news.
  useLayoutEffect(
    () => () => {
      if (lastImport.peek()?.hash === hash) lastImport.value = null;
    },
    [],
  );
  const { taken = [], stale = [], damaged = [] } = lastImport.value?.hash === hash ? lastImport.value : {};
  const list = (names: string[]): string =>
    names.length > MAX_NAMED
      ? texts.children(names.length)
      : new Intl.ListFormat(language.value).format(names);
  return (
    <div role="status" class="import-report">
      {taken.length > 0 && <p class="verdict">{texts.taken(list(taken))}</p>}
      {stale.length > 0 && <p>{texts.stale(list(stale))}</p>}
      {damaged.length > 0 && (
        <div class="problem">
          <ul>
            {damaged.map(({ line, sender, code }, i) => (
              <li key={i}>
                {texts.damaged(
                  line,
                  sender,
                  code === "link-cut" ? texts.cut : code === "link-newer" ? texts.newer : texts.changed,
                )}
              </li>
            ))}
          </ul>
          {texts.askAgain}
        </div>
      )}
    </div>
  );
}

export function Inbox(): JSX.Element {
  const site = useSite();
  const texts = useTranslation(COACH_MESSAGES).inbox;
  const [text, setText] = useState("");
  const onInput = (value: string, isTyped: boolean): void => {
    const isWhole = findHandIns(value).some(({ packed }) => !isTyped || packed.endsWith(PACKED_END));
    setText(isWhole ? "" : value);
    if (isWhole) void receiveChat(site, value);
  };
  return (
    <section>
      <textarea
        rows={2}
        aria-label={texts.paste}
        placeholder={texts.paste}
        spellcheck={false}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value, (event as InputEvent).data?.length === 1)}
      />
      <p class="problem" role="alert">
        {text.trim() && texts.none}
      </p>
      <ReportText />
    </section>
  );
}
