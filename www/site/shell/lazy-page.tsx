/** A page whose script is fetched when it is first opened. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { NOT_LOADED } from "../not-loaded";
import { useSite } from "../site";
import { Page } from "../ui/page";

export function LazyPage({ page: loading }: { page: Promise<JSX.Element> }): JSX.Element {
  const language = useSite().language.value;
  const [page, setPage] = useState<JSX.Element | "failed" | null>(null);
  useLayoutEffect(() => void loading.then(setPage, () => setPage("failed")), []);
  if (page !== "failed") return page ?? <main aria-busy="true" />;
  return (
    <Page title="Sinapsis" section="more">
      <p class="problem" role="alert">
        {NOT_LOADED.text(language)}
      </p>
      <button type="button" class="primary" onClick={NOT_LOADED.action.run}>
        {NOT_LOADED.action.label(language)}
      </button>
    </Page>
  );
}
