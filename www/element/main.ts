/** The entry of `dist/sinapsis.js`. */
import { MESSAGES } from "../messages/all";
import { describeError } from "../messages/errors";
import { html } from "../view/markup";
import { defineElement, TAG } from "./game-element";
import { languageOf } from "./language";
import { findMisnamedTags } from "./markup-damage";

function explainMisnamedTags(): void {
  for (const [element, error] of findMisnamedTags(document, TAG))
    element.prepend(html("p", { role: "alert" }, describeError(error, MESSAGES[languageOf(element)])));
}

if (defineElement((language) => MESSAGES[language])) {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", explainMisnamedTags);
  else explainMisnamedTags();
}
