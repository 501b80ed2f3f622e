/** What the visitor is told when a script that is fetched on demand does not arrive. */
import { FAILURE_MESSAGES } from "../../element/support/messages";
import type { Notice } from "./notices";
import type { Site } from "./site";

/** In the language that was chosen, since it may be that language's script that is missing. */
export function notLoadedNotice({ chosenLanguage }: Site): Required<Pick<Notice, "text" | "action">> {
  return {
    text: () => FAILURE_MESSAGES(chosenLanguage.value).notLoaded,
    // The script is also missing when a new release has replaced it, so trying again means a reload.
    action: { label: () => FAILURE_MESSAGES(chosenLanguage.value).retry, run: () => location.reload() },
  };
}

/** Shows a notice for every `import()` that fails, so that no caller has to. */
export function reportFailedImports(site: Site): void {
  const reported = new WeakSet<Error>();
  addEventListener("vite:preloadError", ({ payload }) => {
    reported.add(payload);
    site.notices.show(notLoadedNotice(site));
  });
  addEventListener("unhandledrejection", (event) => reported.has(event.reason) && event.preventDefault());
}
