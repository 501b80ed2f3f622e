// The page for clubs, in any language.
import { site } from "./fixtures.mjs";

/** `place` is `wordpress`, `html` or `frame`. */
export const choosePlace = (page, place) => page.locator(`.design input[value=${place}]`).check();

/** With every choice unfolded. It gives the preview. */
export async function openClubs(page, rest = "", place = "html") {
  const preview = await site(page, `./#page=clubs${rest}`);
  await choosePlace(page, place);
  await page.locator(".more-choices > summary").click();
  return preview;
}

export async function codeFor(page, place) {
  await choosePlace(page, place);
  return page.locator(".result textarea").inputValue();
}
