// Every screen has an address: what Back, Forward and a reload do.
import { openClubs } from "./clubs.mjs";
import { expect, instrument, linkTo, NO_TILE, site, THROWN, test } from "./fixtures.mjs";

const AFTER_SLIP = THROWN.slice(0, THROWN.indexOf(" e2"));

test("Back closes a sheet or a dialog and no more, and closing one leaves no entry behind", async ({
  page,
}) => {
  await site(page, "./#page=more");
  const board = await site(page, linkTo("b2 b3"));
  const dialog = page.getByRole("dialog");
  for (const [name, close] of [
    [/Settings/, "Done"],
    ["How to play", "Close"],
    ["Share", "Close"],
  ]) {
    await board.press(name);
    await page.reload();
    await expect(dialog).toBeVisible();
    await page.goBack();
    await expect(dialog).toBeHidden();
    await board.press(name);
    await dialog.getByRole("button", { name: close }).click();
    await expect(board.button(name)).toBeFocused();
    await expect.poll(() => page.evaluate(() => history.state?.layers)).toBeUndefined();
  }
  await board.holds("classic: b2 b3");
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("More");
});

test("Back leaves a retry for its review and the review for its game, also after a reload", async ({
  page,
}) => {
  const board = await site(page, linkTo(THROWN));
  await board.press("Review");
  await board.press(/^23 .*key moment/);
  await board.press("Why?");
  await page.goBack();
  await board.press("Try again");
  await page.reload();
  await expect(board.status).toContainText("Find the win");
  await page.goBack();
  await expect(board.status).toContainText("A missed win");
  await board.holds(AFTER_SLIP);
  await page.goBack();
  await board.holds(THROWN);
  await expect(board.button("Previous tile")).toBeHidden();
  await page.goForward();
  await board.holds(AFTER_SLIP);
});

test("a long history is found as it was left, after a review", async ({ page }) => {
  await page.addInitScript((record) => {
    const game = { v: 1, record, opponent: "2", hide: "", seat: "first", winner: "first", linked: false };
    for (let time = 0; time < 50; time++)
      localStorage.setItem(`sinapsis:game::${time}`, JSON.stringify({ ...game, time }));
  }, NO_TILE);
  const board = await site(page, "./#page=history");
  await page.getByRole("button", { name: "Show more" }).click();
  const row = page.getByRole("button", { name: /Won$/ }).nth(33);
  for (const goBack of [() => page.goBack(), () => page.getByRole("link", { name: "My games" }).click()]) {
    await row.scrollIntoViewIfNeeded();
    const place = await row.boundingBox();
    await row.click();
    await board.press("Previous tile");
    await goBack();
    await expect.poll(() => row.boundingBox()).toEqual(place);
    await expect(page.getByRole("listitem")).toHaveCount(40);
  }
});

test("a replay steps by the keys from anywhere on the page, and a reload keeps its place", async ({
  page,
}) => {
  const board = await site(page, linkTo(NO_TILE, "&mode=replay&tile=0"));
  await board.holds("classic:");
  await page.getByRole("link", { name: "Puzzles" }).focus();
  for (const key of ["End", "Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"])
    await page.keyboard.press(key);
  await board.holds("classic: d2 d1 c1");
  await board.button("Share").press("ArrowRight");
  await expect(page).toHaveURL(/tile=3$/);
  await page.reload();
  await board.holds("classic: d2 d1 c1 a1");
});

test("a site reached with two slashes opens its links, and goes on navigating", async ({ page, baseURL }) => {
  const board = await site(page, `${baseURL}/#game=b2%20b3`);
  await board.holds("classic: b2 b3");
  await expect(page).toHaveURL(`${baseURL}/`);
  await page.getByRole("link", { name: "More" }).click();
  await expect(page.locator("h1")).toHaveText("More");
});

test("a link that is encoded again opens, and one that names nothing says so", async ({ page }) => {
  const board = await site(page, "./#puzzle%3Dc-12");
  await expect(board.status).toContainText("Find the win");
  await site(page, "./#puzz");
  await expect(page.locator(".notices")).toContainText("names no game or page");
});

test("a page whose script cannot be fetched says so, and can be tried again", async ({ page }) => {
  await site(page);
  await page.route("**/site-*.js*", (route) => route.abort());
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("h1")).toHaveText("Puzzles");
});

test("a page that is left stops its searches, its timers and its listeners", async ({ page }) => {
  await instrument(page);
  await page.addInitScript(() => {
    const open = new Set();
    const track = (target, start, stop) => {
      const [begin, end] = [target[start], target[stop]];
      target[start] = (...given) => {
        const id = begin.apply(target, given);
        if (!given[2]?.signal) open.add(id ?? given[1]);
        return id;
      };
      target[stop] = (...given) => {
        open.delete(given[1] ?? given[0]);
        end.apply(target, given);
      };
    };
    track(window, "setInterval", "clearInterval");
    for (const target of [window, document]) track(target, "addEventListener", "removeEventListener");
    const searches = new Set();
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      this.addEventListener("message", ({ data }) => data.done && searches.delete(data.id));
      if (message.id) searches[message.request ? "add" : "delete"](message.id);
      postMessage.call(this, message);
    };
    window.running = () => ({ open: open.size, searches: searches.size });
  });
  const running = () => page.evaluate(() => window.running());
  const leave = async () => {
    await page.evaluate(() => location.assign("#page=open"));
    await expect(page.locator("h1")).toHaveText("Open a game");
  };
  await site(page, "./#page=more");
  await leave();
  const idle = await running();
  const board = await site(page, "./#rules=6x6-each-15-15-15&side=first");
  await board.press("Analysis");
  await expect.poll(async () => (await running()).searches).toBe(1);
  await leave();
  await openClubs(page);
  await page.getByRole("radio", { name: "Puzzle", exact: true }).check();
  await page.getByLabel(/Moves to start from/).fill("6x6-each-15-15-15: a1 a2");
  await expect.poll(async () => (await running()).searches).toBeGreaterThan(0);
  await site(page, "./#page=puzzles");
  await leave();
  await expect.poll(running).toEqual(idle);
});

test("a classroom's screen can be filled", async ({ page }) => {
  await site(page);
  await page.getByRole("button", { name: "Full screen" }).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await page.getByRole("button", { name: "Leave full screen" }).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
});

test("More opens on a player's own places, and a coach's and a club's tools lie behind their entrances", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await site(page, "./#page=more");
  await expect(page.locator("main a").first()).toHaveText(/^My games/);
  for (const entrance of [/^For coaches/, /^For clubs/]) {
    await site(page, "./#page=more");
    await expect(page.getByRole("link", { name: /^(Print|Tournaments|My studies)/ })).toHaveCount(0);
    await expect(page.getByRole("link", { name: entrance })).not.toBeInViewport();
    await page.getByRole("link", { name: entrance }).click();
    await expect(page.getByRole("link", { name: /^(Print|Tournaments|My studies)/ })).toHaveCount(3);
  }
});

test("the rules explain each mark on the board", async ({ page }) => {
  const board = await (await site(page, "./#puzzle=f-373")).ready();
  await board.press("How to play");
  await board.element.getByText("What the marks mean").click();
  await expect(
    board.element.getByRole("listitem").filter({ hasText: "The only move." }).locator("svg"),
  ).toBeVisible();
});
