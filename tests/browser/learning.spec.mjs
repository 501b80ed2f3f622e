// The site's tutorial and course, championship practice and puzzle progress.
import { expect, expectAccessible, PHONE, site, test } from "./fixtures.mjs";

test.use(PHONE);

test("the tutorial is offered, forgives a miss, and ends in a first game", async ({ page }) => {
  const board = await site(page, "./#side=first");
  await page.getByRole("link", { name: /New here/ }).click();
  const pass = async (title, ...cells) => {
    await expect(board.status).toContainText(title);
    await board.click(...cells);
  };
  await pass("Place a tile", "b2", "b4");
  await board.press("Next");
  await pass("Point at the star", "b4");
  await expect(board.status).toContainText("points somewhere else");
  await pass("Your tile goes in the framed cell", "d2");
  await board.press("Next");
  await pass("Jump over tiles", "d2");
  await board.press("Next");
  await site(page, "./#page=learn");
  await pass("Leave no room", "a2");
  await board.press("Next");
  await pass("Leave no tile", "c2");
  await board.press("Next");
  await pass("Look ahead", "b4");
  await expect(board.status).toContainText("Now win in 1 tile");
  await board.followHints("Well done");
  await board.press("Next");
  await pass("One pile", "c1");
  await board.press("Play a game");
  await expect(board.button("Settings: Level 1")).toBeVisible();
  await expect(page.getByRole("link", { name: /New here/ })).toBeHidden();
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByRole("link", { name: /How to play/ })).toContainText("7 of 7");
});

test("a chapter goes from its idea through its exercises to the next, and is remembered", async ({
  page,
}) => {
  const board = await site(page, "./#page=learn");
  await page.getByRole("link", { name: "All chapters" }).click();
  await page.getByRole("radio", { name: "Faísca" }).check();
  const row = page.getByRole("link", { name: /Two hands/ });
  await row.click();
  await board.press("Next");
  await page.reload();
  await expect(board.status).toContainText("Point at e4");
  await board.click("e4");
  await board.press("Try it");
  await expect(board.status).toContainText("Win with this tile");
  await expect(board.button("Next")).toBeHidden();
  for (let step = 0; step < 3; step++) await board.press("Hint");
  await board.element.getByRole("gridcell", { name: /suggested/ }).click();
  await board.press("Next");
  await expect(board.status).toContainText("3 tiles");
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(row).toContainText("1 of 4");
  await expect(row).toHaveAttribute("href", "#page=learn&rules=faisca&chapter=two-hands&step=2");
  await expectAccessible(page);
  await site(page, "./#page=learn&rules=faisca&chapter=two-hands&step=5");
  await expect(page.getByRole("link", { name: /Practise/ })).toHaveAttribute(
    "href",
    "#page=puzzles&topic=two-hands&rules=faisca",
  );
  await page.getByRole("link", { name: "Next: Counting tiles" }).click();
  await expect(board.status).toContainText("Count the tiles");
  await expectAccessible(page);
});

test("the game is asked once, and the tutorial is given in it", async ({ page }) => {
  const board = await site(page, "./#page=puzzles");
  await page.getByRole("radio", { name: "Faísca" }).check();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(board.element.getByRole("gridcell")).toHaveCount(30);
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(board.status).toContainText("Place a tile");
  await board.holds("faisca:");
  await page.getByRole("link", { name: "7. Two hands" }).click();
  await board.click("d5");
  await board.press("Play a game");
  await expect(board.element.getByRole("gridcell")).toHaveCount(30);
  await site(page, "./#page=learn&rules=classic");
  await expect(page.getByRole("radio", { name: "Sinapsis" })).toBeChecked();
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByRole("radio", { name: "Sinapsis" })).toBeChecked();
});

test("mistakes in a chapter lead from the course's end to its theme @long", async ({ page }) => {
  const board = await site(page, "./#page=learn&rules=classic&chapter=dead-end&step=2");
  for (let mistakes = 0; mistakes < 3; mistakes++) {
    await board.click("d4");
    await board.press("Take it back");
  }
  await site(page, "./#page=learn&rules=classic&chapter=opening&step=5");
  await page.getByRole("link", { name: /^Practise: / }).click();
  await expect(page).toHaveURL(/topic=dead-end/);
});

test("a win that is finished with hints is tried again, and one without leads to an earlier start @long", async ({
  page,
}) => {
  const board = await site(page, "./#page=learn&rules=classic");
  await page.getByRole("link", { name: /Finish the win/ }).click();
  for (let step = 0; step < 3; step++) await board.press("Hint");
  await board.element.getByRole("gridcell", { name: /suggested/ }).click();
  await board.followHints("with help");
  await board.press("Try again");
  await board.holds("classic: c4 c1 d1 d4 b4 b1 b3 d3 d2 a2");
  await board.click("a1");
  await expect(board.status).toContainText("Now win in 1 tile");
  await board.click("a4");
  await expect(board.status).toContainText("You beat the Oracle");
  await board.press("Next");
  await expect(page.getByRole("link", { name: "Stage 1, done" })).toBeVisible();
});

test("championship practice has no aids, and a review at the end", async ({ page }) => {
  const board = await site(page, "./#opponent=human");
  await page.getByRole("link", { name: "More" }).click();
  await page.getByRole("link", { name: /Championship practice/ }).click();
  await board.holds("faisca:");
  await board.click("f3", "c3");
  expect(await board.targets()).toEqual([]);
  await expect(board.button(/Undo|Hint|Analysis/)).toHaveCount(0);
  await board.click(
    ..."c1 f1 f2 c2 c5 f5 f4 c4 a4 a2 a5 b5 b4 d4 d1 e1 b1 b2 b3 d3 e3 e4 e2 d2 d5".split(" "),
  );
  await expect(board.button(/^23 .*key moment/)).toBeVisible();
  const transport = await board.button("Next tile").boundingBox();
  await board.press(/^23 .*key moment/);
  expect(await board.button("Next tile").boundingBox()).toEqual(transport);
  for (const part of [board.status, board.button("Try again")])
    await expect(part).toBeInViewport({ ratio: 0.9 });
  await board.press("Last position");
  await board.press("Play again");
  await page.getByRole("button", { name: "Show aids" }).click();
  await expect(board.button("Hint")).toBeVisible();
});

test("the streak counts days in a row, and each name has its own", { tag: "@long" }, async ({ page }) => {
  const daily = page.getByRole("link", { name: /Today’s puzzle/ });
  const openOn = async (day) => {
    await page.clock.setFixedTime(`2027-03-${day}T10:00:00`);
    await page.goto("about:blank");
    return site(page, "./#page=puzzles");
  };
  for (const day of ["27", "28"]) {
    const board = await openOn(day);
    await daily.click();
    await board.followHints();
  }
  await openOn("29");
  await expect(daily).toContainText("2 days in a row");
  await page.getByRole("link", { name: "More" }).click();
  await page.getByRole("textbox", { name: "A new name" }).fill(" <b>Inês:</b> ");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "No, start afresh" }).click();
  await openOn("29");
  await expect(page.locator("header")).toContainText("<b>Inês:</b>");
  await expect(daily).toContainText("build a streak");
  await page.getByRole("link", { name: "More" }).click();
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: /Remove/ }).click();
  await openOn("28");
  await expect(daily).toContainText(/2 days in a row.*Solved/);
  await openOn("30");
  await expect(daily).toContainText("build a streak");
});

test("passing a lesson marks that lesson alone", async ({ page }) => {
  const board = await site(page, "./#page=learn&step=6");
  await board.click("b4");
  await board.followHints("Well done");
  await expect(page.getByRole("link", { name: /, done$/ })).toHaveText(["6"]);
  await site(page, "./#page=learn");
  await expect(board.status).toContainText("Place a tile");
});

test("the Puzzles page turns over at midnight, and a puzzle begun before it counts for its day", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-03-01T23:58:00");
  const board = await (await site(page, "./#puzzle=daily")).ready();
  const other = await page.context().newPage();
  await site(other, "./#page=puzzles");
  const daily = other.getByRole("link", { name: /Today’s puzzle/ });
  const address = await daily.getAttribute("href");
  await page.clock.setFixedTime("2027-03-02T00:01:00");
  await expect(daily).not.toHaveAttribute("href", address);
  await page.reload();
  expect(page.url().endsWith(address)).toBe(true);
  await board.followHints();
  await expect(daily).toContainText(/Streak: 1 day\..*Solve it/);
});

test("a solution that is watched and then copied after a reload is no clean solve", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-01T10:00:00");
  const board = await site(page, "./#puzzle=daily");
  await board.press("Solution");
  await page.reload();
  await board.followHints();
  await expect(board.status).toContainText("You saw the solution first");
  await site(page, "./#page=puzzles");
  await expect(page.getByRole("link", { name: /Today’s puzzle/ })).toContainText(/1 day.*Solved with help/);
  await expect(page.getByRole("link", { name: /Puzzles for you/ })).toContainText("Solved so far: 0.");
});

test("hidden aids are called championship practice only in Faísca", async ({ page }) => {
  const board = await site(page, "./#rules=faisca&hide=targets undo hints");
  await expect(page.locator(".under")).toContainText("Championship practice");
  await board.press(/Settings/);
  await page.getByRole("radio", { name: /^Sinapsis/ }).check();
  await board.press("Done");
  await expect(page.locator(".under")).toContainText("Some aids are hidden");
});
