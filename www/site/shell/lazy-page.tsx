/** A page whose script is fetched when it is first opened. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useTranslation } from "../site";
import { Page } from "../ui/page";
import { SHELL_MESSAGES } from "./messages";

export function LazyPage({ page: loading }: { page: Promise<JSX.Element> }): JSX.Element {
  const texts = useTranslation(SHELL_MESSAGES);
  const [page, setPage] = useState<JSX.Element | "failed" | null>(null);
  useLayoutEffect(() => void loading.then(setPage, () => setPage("failed")), []);
  if (page !== "failed") return page ?? <main aria-busy="true" />;
  // The script is also missing when a new release has replaced it, so trying again means a reload.
  return (
    <Page title="Sinapsis" section="more">
      <p class="problem" role="alert">
        {texts.notLoaded}
      </p>
      <button type="button" class="primary" onClick={() => location.reload()}>
        {texts.retry}
      </button>
    </Page>
  );
}
