/** Follows the address, and the player, with the page to show. */
import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { cloneElement, type JSX } from "preact";
import type { Importer } from "../features/open/importer";
import type { Site } from "../ui/site";
import { createPage } from "./routes";

export function followAddress(site: Site, importer: Importer): ReadonlySignal<JSX.Element> {
  const { router, store, notices } = site;
  const page = signal(null as unknown as JSX.Element);
  let shown: { key: string; player: string } | undefined;

  const show = (player: string): void => {
    const { lang, theme, page: name } = router.route.peek();
    const isSamePage = shown?.key === router.pageKey;
    // The players are chosen on More, which must not lose its place. Any other page starts again for a new one.
    if (isSamePage && (shown?.player === player || name === "more")) return;
    if (shown && !isSamePage) notices.closeTransient();
    // A link's language and theme hold in this tab until the visitor chooses others.
    if (!isSamePage)
      store.overrideAppearance({
        ...(lang && { lang }),
        ...(theme && { theme: theme.trim().toLowerCase() }),
      });
    const next = createPage(site, importer);
    shown = { key: router.pageKey, player };
    page.value = cloneElement(next, { key: `${shown.key} ${player}` });
  };
  effect(() => {
    router.visit.value;
    const { player } = store;
    untracked(() => show(player));
  });
  return page;
}
