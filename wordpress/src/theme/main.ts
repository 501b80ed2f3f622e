/** The entry of `theme.js`, which a page with a board loads. */
import { followTheme } from "./follow-theme";

for (const wrapper of document.querySelectorAll<HTMLElement>(".wp-block-sinapsis-board"))
  followTheme(wrapper, wrapper.querySelector("[theme=light], [theme=dark]") !== null);
