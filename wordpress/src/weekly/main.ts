/** The entry of `weekly.js`, which a page with the weekly problem loads. */
import { languageOf } from "../../../www/element/language";
import { followTheme } from "../theme/follow-theme";
import { showWeekly } from "./weekly-problem";

// WordPress would swap an emoji in a name for a picture from another host, and so stop that text from being updated.
if (typeof _wpemojiSettings !== "undefined") _wpemojiSettings.supports.everything = true;

for (const wrapper of document.querySelectorAll<HTMLElement>("[data-sinapsis-weekly]")) {
  const { route, attributes } = JSON.parse(wrapper.dataset.sinapsisWeekly ?? "");
  wrapper.replaceChildren();
  followTheme(wrapper, Boolean(attributes.theme));
  showWeekly(wrapper, route, { lang: languageOf(wrapper), ...attributes });
}
