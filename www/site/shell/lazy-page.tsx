/** A page whose script is fetched when it is first opened. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { notLoadedNotice } from "../ui/not-loaded";
import { Page } from "../ui/page";
import { useSite } from "../ui/site";

export function LazyPage({ page: loading }: { page: Promise<JSX.Element> }): JSX.Element {
  const site = useSite();
  const [language, notice] = [site.language.value, notLoadedNotice(site)];
  const [page, setPage] = useState<JSX.Element | "failed" | null>(null);
  const fail = (): void => {
    // The page says it in the notice's place.
    site.notices.close(notice);
    setPage("failed");
  };
  useLayoutEffect(() => void loading.then(setPage, fail), []);
  if (page !== "failed") return page ?? <main aria-busy="true" />;
  return (
    <Page title="Sinapsis" section="more">
      <p class="problem" role="alert">
        {notice.text(language)}
      </p>
      <button type="button" class="primary" onClick={notice.action.run}>
        {notice.action.label(language)}
      </button>
    </Page>
  );
}
