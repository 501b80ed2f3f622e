/** The entry of `dist/sinapsis.js`. */
// biome-ignore-all assist/source/organizeImports: the first import has to run first.
import { isTooOld } from "./support/old-browser";
import { MESSAGES } from "../messages";
import { describeError } from "../messages/errors";
import { html } from "../view/markup";
import { defineElement } from "./game-element";
import { TAG } from "./tag";
import { languageOf } from "./language";
import { findMisnamedTags } from "./markup-damage";

function explainMisnamedTags(): void {
  for (const [element, error] of findMisnamedTags(document, TAG))
    element.prepend(html("p", { role: "alert" }, describeError(error, MESSAGES(languageOf(element)))));
}

if (!isTooOld && defineElement(MESSAGES)) {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", explainMisnamedTags);
  else explainMisnamedTags();
}
