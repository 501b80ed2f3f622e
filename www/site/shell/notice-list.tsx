import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../ui/icon";
import type { Notice } from "../ui/notices";
import { useMessages, useSite } from "../ui/site";

/** They come last on the page and stick to the foot of the window, so scrolling uncovers whatever is under them. */
export function NoticeList(): JSX.Element {
  const { notices, language, page } = useSite();
  const { close } = useMessages().rules;
  const list = notices.list.value.filter(({ holds }) => holds?.() ?? true);
  const staysBelow = page.value.hasBoard && list.every(({ isQuiet }) => isQuiet);
  const [newest, button] = [list.at(-1), useRef<HTMLButtonElement>(null)];
  useLayoutEffect(() => {
    if (newest?.takesFocus) button.current?.focus({ preventScroll: true });
  }, [newest]);
  const dismiss = (notice: Notice): void => {
    notices.close(notice);
    document.querySelector("main")?.focus({ preventScroll: true });
  };
  return (
    <footer class={staysBelow ? "notices below" : "notices"} aria-live="polite">
      {list.map((notice) => (
        <p key={notice.text("en")}>
          <span>{notice.text(language.value)}</span>
          {notice.action && (
            <button
              type="button"
              ref={notice === newest ? button : undefined}
              aria-description={notice.text(language.value)}
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label(language.value)}
            </button>
          )}
          <button type="button" class="quiet" aria-label={close} onClick={() => dismiss(notice)}>
            <Icon name="close" />
          </button>
        </p>
      ))}
    </footer>
  );
}
