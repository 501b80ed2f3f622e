/** The whole site: the bar, the page that the address names, and the notices. */
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Importer } from "../features/open/importer";
import { useTransfers } from "../features/open/use-transfers";
import { type Site, SiteContext } from "../ui/site";
import { Bar } from "./bar";
import { NoticeList } from "./notice-list";

interface AppProps {
  site: Site;
  importer: Importer;
  page: ReadonlySignal<JSX.Element>;
}

export function App({ site, importer, page }: AppProps): JSX.Element {
  useTransfers(importer);
  return (
    <SiteContext.Provider value={site}>
      <Bar />
      {page.value}
      <NoticeList />
    </SiteContext.Provider>
  );
}
