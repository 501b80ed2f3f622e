// Seeded random taps, typing and Back on the site's tools. The fixtures fail a test on any uncaught exception.
import { Game } from "sinapsis/engine";
import { expect, site } from "./fixtures.mjs";
import { test, twoPlayers } from "./live.mjs";
import { USED_DEVICE as device, restore, screensOf } from "./used-site.mjs";

/** `FUZZ_RUNS=20000` makes a long search of it. */
const STEPS = Number(process.env.FUZZ_RUNS ?? 300);

/** Runs in the page. It goes back to where it began whenever the address no longer matches `within`. */
async function actAtRandom({ seed, steps, within }) {
  const below = (n) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * n);
  };
  const pick = (items) => items[below(items.length)];
  // A game that is resigned at once would test nothing.
  let isEarly = true;
  const all = (selector) => {
    const top = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const roots = [top, top.querySelector("sinapsis-game")?.shadowRoot];
    return roots
      .flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])])
      .filter((node) => node.checkVisibility() && !(isEarly && node.textContent.includes("Resign")));
  };
  const enter = (field, value) => {
    if (!field) return;
    field.value = value(field);
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const texts = [
    "",
    " ",
    "Ana",
    "Zé (Norte)",
    "<b>{x}</b>",
    "c-1 f-2",
    "Ana\nRui\nEva",
    "=1+1",
    "😀".repeat(12),
  ];
  Object.assign(window, { print() {}, open: () => true, confirm: (question) => !/^Delete “/.test(question) });
  addEventListener("click", (event) => event.target.closest?.("[type=file]") && event.preventDefault(), true);
  // Going back takes time, so several steps back can be on their way at once.
  for (let spare = 0; spare < 10; spare++) history.pushState(history.state, "");
  const [start, firstEntry] = [location.hash, navigation.currentEntry.index];
  const actions = [
    ...Array(5).fill(() => pick(all(".inviting"))?.click()),
    () => pick(all("[data-cell]"))?.click(),
    ...Array(8).fill(() => pick(all("button, a, summary, input:is([type=radio], [type=checkbox])"))?.click()),
    () => enter(pick(all("input[type=text], textarea:not([readonly])")), () => pick(texts)),
    () => enter(pick(all("select")), ({ options }) => pick([...options]).value),
    () => navigation.currentEntry.index > firstEntry && below(2) && history.back(),
  ];
  const seen = new Set();
  for (let step = 0; step < steps; step++) {
    isEarly = step < steps * 0.8;
    if (new RegExp(within).test(location.hash)) pick(actions)();
    else location.hash = start;
    do await new Promise((resolve) => setTimeout(resolve, 4));
    while (!document.querySelector("h1"));
    seen.add(document.querySelector("main").textContent);
  }
  return seen.size;
}

for (const [feature, within] of Object.entries({
  editor: "page=(editor|studies)",
  set: "set=(?!.*page=print)",
  coach: "page=coach",
  desk: "page=tournaments",
})) {
  test(`random actions in the ${feature} leave all that is stored readable`, { tag: "@long" }, async ({
    page,
    context,
    browser,
    baseURL,
  }) => {
    test.setTimeout(60_000 + 100 * STEPS);
    await restore(context, device);
    await site(page, screensOf(device)[feature][0]);
    expect(await page.evaluate(actAtRandom, { seed: 18, steps: STEPS, within })).toBeGreaterThan(5);
    await page.reload();
    await expect(page.locator("h1")).toBeAttached();
    await site(page, "./#page=more");
    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save a backup" }).click();
    // A browser that has none of it reads every revision, and says so if it cannot.
    const fresh = await browser.newPage({ baseURL });
    await site(fresh, "./#page=more");
    await fresh.getByLabel("Import").setInputFiles(await (await saving).path());
    await expect(fresh.locator(".notices")).toContainText("has been imported");
    await expect(fresh.locator(".notices")).not.toContainText("set aside");
    await fresh.close();
  });
}

test("two players who act at random end with the server's game", { tag: "@long" }, async ({
  server,
  device: phone,
}) => {
  test.setTimeout(60_000 + 100 * STEPS);
  const { code, link, boards } = await twoPlayers(phone, server.address);
  await Promise.all(
    boards.map(({ page }, seed) => page.evaluate(actAtRandom, { seed, steps: STEPS, within: "live=" })),
  );
  const { record } = await server.game(code);
  expect(Game.parse(record).state().moves.length).toBeGreaterThan(0);
  for (const board of boards) {
    await site(board.page, `${server.address}#page=more`);
    await site(board.page, link);
    await board.holds(record);
  }
});
