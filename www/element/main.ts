/** The entry of `dist/sinapsis.js`. */
import { describeError } from "../messages/errors";
import { MESSAGES } from "../messages/messages";
import { html } from "../view/markup";
import { defineElement, TAG } from "./game-element";
import { languageOf } from "./language";
import { findMisnamedTags } from "./markup-damage";

function explainMisnamedTags(): void {
  for (const [element, error] of findMisnamedTags(document, TAG))
    element.prepend(html("p", { role: "alert" }, describeError(error, MESSAGES[languageOf(element)])));
}

if (defineElement()) {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", explainMisnamedTags);
  else explainMisnamedTags();
}
