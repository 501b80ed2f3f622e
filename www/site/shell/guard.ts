/** Runs inline, before the site's own script and in any browser, so that a site that cannot start says why. */
import { isSupported } from "../../element/support/features";
import { FAILURE_MESSAGES } from "../../element/support/messages";
import { chooseLanguage } from "../../messages/language";

function explain(failure: "tooOld" | "notLoaded"): void {
  const language = chooseLanguage(/[#&]lang=(\w+)/.exec(location.hash)?.[1]);
  const sentence = document.createElement("p");
  Object.assign(sentence, { lang: language, textContent: FAILURE_MESSAGES(language)[failure] });
  sentence.setAttribute("role", "alert");
  sentence.style.cssText = "margin: 4em 1em; text-align: center; font: 1.25em sans-serif";
  document.body.textContent = "";
  document.body.appendChild(sentence);
}

/** A page from a disk or in a sandboxed frame may not fetch module scripts. The single file beside it has none to fetch. */
const cannotFetchModules = location.protocol === "file:" || self.origin === "null";

// Module scripts have run by then, or have failed to.
addEventListener("DOMContentLoaded", () => {
  if (!isSupported()) explain("tooOld");
  else if (customElements.get("sinapsis-game")) return;
  else if (cannotFetchModules && document.querySelector("script[src]"))
    location.replace(`sinapsis.html${location.search}${location.hash}`);
  else explain("notLoaded");
});
