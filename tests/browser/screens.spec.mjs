// Every screen on a small phone, in each language: nothing sticks out, and axe finds nothing.
import { expect, expectAccessible, linkTo, NO_TILE, PHONE, site, THROWN, test } from "./fixtures.mjs";

const SCREENS = [
  "./#rules=faisca&side=first",
  linkTo(NO_TILE, "&opponent=2&side=second"),
  linkTo("faisca: f3 c3"),
  linkTo(THROWN, "&mode=replay"),
  linkTo("b2 b3 c4"),
  "./#puzzle=daily",
  ...["learn", "puzzles", "more", "history", "open", "print", "clubs"].map((name) => `./#page=${name}`),
];

test.use({ ...PHONE, reducedMotion: "reduce" });

const clipped = (page) =>
  page
    .locator(
      "button:visible, a:visible, .pill:visible, [role=status] :visible:not(.spoken), .hand:visible, .owner:visible",
    )
    .evaluateAll((nodes) =>
      nodes
        .filter((node) => node.scrollWidth > node.clientWidth + 1 || node.getBoundingClientRect().right > 360)
        .map((node) => node.textContent),
    );

for (const [locale, colorScheme] of [
  ["es", "light"],
  ["en", "dark"],
  ["pt", "dark"],
  ["fr", "light"],
]) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });

    test("every screen fits and is accessible", async ({ page }) => {
      test.slow();
      for (const address of SCREENS) {
        await site(page, address);
        await expect(page.locator("[data-state=loading]")).toHaveCount(0);
        expect(await clipped(page), address).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);
        await expectAccessible(page);
      }
    });
  });
}
