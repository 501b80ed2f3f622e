import { embed, expect, expectAccessible, heard, linkTo, NO_TILE, PHONE, site, test } from "./fixtures.mjs";

test.use({ reducedMotion: "no-preference" });

const ENDING = /cannot play on \w\d: (there is no empty cell|no tile with)/;

test("a whole game by mouse", { tag: "@long" }, async ({ page }) => {
  const board = await site(page);
  await expectAccessible(page);
  expect(await board.playOut()).toMatch(ENDING);
  expect(await heard(page, "end")).toMatchObject([
    { record: await board.record(), seat: await board.seat() },
  ]);
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole game of Faísca by touch, which level 6 wins from the second seat", async ({ page }) => {
    const board = await site(page, "./#rules=faisca&opponent=6&side=first");
    expect(await board.playOut((name) => board.cell(name).tap())).toContain("The computer wins");
    await expectAccessible(page);
  });

  for (const rules of ["classic", "faisca", "6x6-each-6-6-6", "3x6-shared-6-6-6"]) {
    test(`${rules} fits without scrolling, with large enough targets`, async ({ page }) => {
      const board = await site(page, `./#rules=${rules}&side=first`);
      const parts = board.element.locator("[part=board], [part=supply]:visible, [role=status]");
      for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 1 });
      for (const target of await board.element.locator("button:visible, [data-cell=a1]").all()) {
        const { width, height } = await target.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
    });
  }
});

test("a whole game by keyboard alone, from what a screen reader is told", async ({ page }) => {
  const board = await site(page, "./#side=first&opponent=1");
  const focused = () => board.element.evaluate((element) => element.shadowRoot.activeElement?.dataset.cell);
  while (!(await focused())) await page.keyboard.press("Tab");
  const choose = async (name) => {
    for (let at = await focused(); at !== name; at = await focused()) {
      const key = at[0] < name[0] ? "Right" : at[0] > name[0] ? "Left" : at[1] < name[1] ? "Up" : "Down";
      await page.keyboard.press(`Arrow${key}`);
    }
    await page.keyboard.press("Enter");
  };
  expect(await board.playOut(choose)).toMatch(ENDING);
  await expect(board.element.locator("[role=gridcell][tabindex='0']")).toHaveCount(1);
  await expectAccessible(page);
});

test("cells, tiles and the status are spoken", async ({ page }) => {
  const board = await embed(page, 'moves="b2 b3 d3" opponent="human"');
  await expect(board.cell("b3")).toHaveAccessibleName("b3, tile 2, Player 2, 2 lines right, points at d3");
  await expect(board.cell("d3")).toHaveAccessibleName("d3, the next tile goes here");
  await expect(board.cell("a3")).toHaveAccessibleName("a3, empty, can be played: 3 lines left");
  await expect(board.element.getByRole("img")).toHaveAccessibleName(
    "Tiles left: 5 with 1 line, 4 with 2 lines, 4 with 3 lines.",
  );
  await expect(board.status).toContainText(
    /Player 1’s turn Player 2 played b3.–.d3.*From d3 you can point at d4, d2, c3, d1, a3/,
  );
});

test("the lot is shown, falls both ways, follows the seed and swallows no tap", async ({ page }) => {
  const board = await embed(page);
  const seats = await board.element.evaluate((element) =>
    [0, 1].map(() =>
      Array.from({ length: 12 }, (_, seed) => {
        element.setAttribute("seed", seed);
        return element.seat;
      }),
    ),
  );
  expect(seats[0]).toEqual(seats[1]);
  expect(new Set(seats[0])).toEqual(new Set(["first", "second"]));
  const hit = await board.element.evaluate((element, seed) => {
    element.setAttribute("seed", seed);
    element.reset();
    const { x, y, width } = element.shadowRoot.querySelector(".lot").getBoundingClientRect();
    return element.shadowRoot.elementFromPoint(x + width * 0.3, y + width * 0.7).dataset.cell;
  }, seats[0].indexOf("first"));
  expect(hit).toBe("b2");
  await expect(board.status).toContainText("You won the draw");
});

test("the settings change the opponent, the rule set and who starts", async ({ page }) => {
  const board = await embed(page, 'side="first" opponent="human"');
  await board.click("b2", "b3", "d3");
  await board.press(/Settings/);
  await expectAccessible(page);
  await page.getByRole("radio", { name: /Level 5: Owl/ }).check();
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByLabel("Rows", { exact: true }).selectOption("3");
  await page.getByLabel("Columns", { exact: true }).selectOption("3");
  await page.getByLabel("1 line", { exact: true }).selectOption("0");
  await page.getByLabel("2 lines", { exact: true }).selectOption("0");
  await board.press("Done");
  await expect(page.getByRole("dialog")).toContainText("does not fit on so small a board");
  await page.getByRole("radio", { name: /^Faísca/ }).check();
  await page.getByRole("radio", { name: "Your rival" }).check();
  expect([await board.record(), await heard(page, "change")]).toEqual(["classic: b2 b3 d3", []]);
  await board.press("Done");
  await expect(board.button("Settings: Level 5")).toBeFocused();
  await expect.poll(board.record).toMatch(/^faisca: \w\d \w\d$/);
  expect(await heard(page, "change")).toEqual(
    [
      { name: "opponent", value: "5" },
      { name: "rules", value: "faisca" },
      { name: "side", value: "second" },
    ].map((detail) => ({ event: "change", ...detail })),
  );
});

test("the rules are illustrated and credit their inventor", async ({ page }) => {
  const board = await embed(page, 'rules="faisca" side="first"');
  await board.press("How to play");
  await expect(page.getByRole("dialog")).toContainText(/Each player has these tiles: 5 .*Pierre Berloquin/);
  await expect(page.getByRole("dialog").locator("ol svg")).toHaveCount(5);
  await expectAccessible(page);
});

test("hover previews the tile", async ({ page }) => {
  const board = await embed(page, 'moves="b2 b3"');
  await expect.poll(() => board.colourAt("d3", 0.5, 0.34)).toBe("248,241,224");
  await board.cell("d3").hover();
  await expect.poll(() => board.colourAt("d3", 0.5, 0.34)).toBe("189,61,31");
});

for (const [reducedMotion, fliers] of [
  ["no-preference", 1],
  ["reduce", 0],
]) {
  test(`with motion set to ${reducedMotion}, ${fliers} tiles fly`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    const board = await embed(page, 'moves="b2 b3" opponent="human"');
    const flying = await board.element.evaluate(
      (element) => element.play("d3") && element.shadowRoot.querySelectorAll(".flier").length,
    );
    expect(flying).toBe(fliers);
    await expect.poll(() => board.colourAt("b3", 0.55, 0.23)).toBe("240,177,60");
  });
}

test("leaving the settings without Done keeps the game and drops the draft", async ({ page }) => {
  const board = await site(page, "./#opponent=human");
  await board.click("b2", "b3");
  await board.press(/Settings/);
  await page.getByRole("radio", { name: /^Sinapsis/ }).press("ArrowRight");
  await page.keyboard.press("Escape");
  await board.press(/Settings/);
  await expect(page.getByRole("radio", { name: /^Sinapsis/ })).toBeChecked();
  await board.press("Cancel");
  await board.click("d3");
  await board.holds("classic: b2 b3 d3");
  await site(page, "./#page=history");
  await expect(page.getByRole("listitem")).toHaveCount(1);
});

test("two people choose whether lots are drawn", async ({ page }) => {
  const board = await embed(page, 'opponent="human" side="second"');
  await board.press(/Settings/);
  await expect(page.getByRole("radio", { name: "We decide" })).toBeChecked();
  await page.getByRole("radio", { name: "Draw lots" }).check();
  await board.press("Done");
  await expect(board.status).toContainText("The draw goes to");
});

test("the computer's move leaves the focus on one of the site's own buttons", async ({ page }) => {
  const board = await site(page, "./#side=first");
  await board.click("b2", "b3");
  await board.button("Share").focus();
  await expect(board.status).toContainText("The computer played");
  await expect(board.button("Share")).toBeFocused();
});

test("a sheet closes when the page changes the game under it", async ({ page }) => {
  const board = await embed(page, 'side="first"');
  for (const attributes of [{ rules: "faisca" }, { opponent: "5" }]) {
    await board.press(/Settings/);
    await board.set(attributes);
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await expect(board.cell("f5")).toBeVisible();
});

test("a double click on Play again presses nothing else, and leaves the focus on the board", async ({
  page,
}) => {
  const board = await site(page, linkTo(NO_TILE));
  await board.button("Play again").dblclick();
  await board.holds("classic:");
  await expect(board.button("Analysis")).toHaveAttribute("aria-pressed", "false");
  await board.element.evaluate((element, record) => Object.assign(element, { record }), NO_TILE);
  await board.button("Play again").press("Enter");
  await expect(board.cell("a4")).toBeFocused();
});

test("a custom board comes back after a preset, in the same sheet and after a reload", async ({ page }) => {
  const board = await site(page, "./#opponent=human&rules=3x4-shared-2-2-1");
  const choose = (name) => page.getByRole("radio", { name }).check();
  await board.press(/Settings/);
  await choose("Custom");
  await page.getByLabel("Rows", { exact: true }).selectOption("6");
  await choose(/^Sinapsis/);
  await board.press("Done");
  await board.holds("classic:");
  await page.reload();
  await board.press(/Settings/);
  await choose("Custom");
  await board.press("Done");
  await board.holds("3x6-shared-2-2-1:");
});

test("the site's sound is off until it is chosen", async ({ page }) => {
  const board = await site(page);
  await expect(board.element).toHaveAttribute("sound", "off");
  await site(page, "./#page=more");
  await page.getByRole("radio", { name: "On", exact: true }).check();
  await site(page, "./#page=learn");
  await expect(board.element).toHaveAttribute("sound", "on");
});
