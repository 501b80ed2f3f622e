// The last release is used, and then today's takes its place: the same address, database and browser profiles.
import { join } from "node:path";
import { builds } from "../../benches/waits/builds.mjs";
import { joinByCode, LAPTOP, resign } from "../browser/classroom.mjs";
import { begin, enterResults, namesOf, openProjector, standingsIn, tab, tableOf } from "../browser/desk.mjs";
import { Board, expect, linkTo, NO_TILE, site, WIN_IN_THREE } from "../browser/fixtures.mjs";
import { blunder, handIn, linkIn, tableOf as marksIn, paste, solve } from "../browser/homework.mjs";
import { button, playFrom, test, twoPlayers } from "../browser/live.mjs";

test.use({ serviceWorkers: "allow" });

const link = (page, name) => page.getByRole("link", { name });
const comment = (page) => page.getByRole("textbox", { name: /^Comment on/ });
const cacheNames = (page) => page.evaluate(() => caches.keys());
const isReleasedCache = (name) => name.startsWith("sinapsis http");

/** As a visit on another day, and not a change of fragment. */
async function visit(page, address) {
  await page.goto("about:blank");
  return site(page, address);
}

test.beforeEach(async ({ server }) => {
  await server.remove();
  server.program = join(builds()[0].root, "target", "server", "sinapsis-server");
  await server.start();
});

async function upgrade(server) {
  await server.kill();
  server.program = undefined;
  await server.restart();
}

test("a player's games, puzzles and study are there, and the offline copy becomes today's", async ({
  server,
  device,
}) => {
  const { url } = server;
  const page = await device(url, LAPTOP);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  expect((await cacheNames(page)).map(isReleasedCache)).toEqual([true]);
  await (await site(page, `${url}#puzzle=daily`)).followHints();
  await solve(await site(page, `${url}#puzzle=c-1`));
  const editor = await site(page, `${url}#page=editor`);
  await editor.click(...WIN_IN_THREE.split(" ").slice(1));
  await button(page, "Comment").click();
  await comment(page).fill("Olha para a4.");
  await expect(page).toHaveURL(/id=/);
  const study = page.url();
  await (await site(page, url + linkTo(NO_TILE))).holds(NO_TILE);
  const board = await site(page, url + linkTo("faisca: f3 c3"));
  await board.click("c1");
  await board.holds("faisca: f3 c3 c1");

  await upgrade(server);
  const expectAll = async () => {
    await (await visit(page, url)).holds("faisca: f3 c3 c1");
    await site(page, `${url}#page=history`);
    await expect(page.locator(".game")).toHaveCount(2);
    await site(page, `${url}#page=puzzles`);
    await expect(page.locator("main")).toContainText(/Solved so far: 2.*Streak: 1 day/);
    await (await site(page, study)).holds(WIN_IN_THREE);
    await expect(comment(page)).toHaveValue("Olha para a4.");
    await expect(page.locator(".notices > *")).toHaveCount(0);
    // Only today's release has this page.
    await site(page, `${url}#page=ratings`);
    await expect(page.locator("h1")).toContainText(/rating/i);
  };
  await expectAll();
  await page.locator("h1").click();
  await expect.poll(async () => (await cacheNames(page)).map(isReleasedCache)).toEqual([false]);
  await server.kill();
  await expectAll();
});

test("a class keeps its marks, and a set that was begun is finished and handed in", async ({
  server,
  device,
}) => {
  const coach = await device(`${server.url}#page=coach`, LAPTOP);
  await link(coach, "New class").click();
  await coach.getByLabel("Name of the class").fill("5A");
  await coach.getByRole("textbox", { name: "Names" }).fill("Inês Matos\nRui Costa\nEva Lopes");
  await coach.getByRole("textbox", { name: "Names" }).blur();
  await site(coach, `${server.url}#page=coach`);
  await link(coach, "New set").click();
  await coach.getByLabel("Title").fill("Week 1");
  await coach.getByRole("radio", { name: "By id" }).check();
  await coach.getByLabel("Puzzle ids").fill("c-1 c-2");
  await button(coach, "Add").click();
  await link(coach, "Get the link").click();
  const homework = await linkIn(coach);
  const child = async () => new Board(await device(homework)).ready();
  const [ines, rui, eva] = [await child(), await child(), await child()];
  await blunder(ines);
  await ines.press("Take it back");
  for (const board of [ines, rui, eva]) await solve(board);
  await coach.goto(await handIn(ines, "Inês"));
  await expect(coach.getByText("Taken in: Inês.")).toBeVisible();
  const [results, onItsWay] = [coach.url(), await handIn(eva, "Eva")];
  await coach.goto(await handIn(rui, "Rui"));
  const marks = ["Inês Matos | 1 | helped | untried", "Rui Costa | 1 | clean | untried"];
  await expect.poll(() => marksIn(coach)).toEqual([...marks, "Eva Lopes | Not handed in"]);

  await upgrade(server);
  await visit(coach, results);
  await expect.poll(() => marksIn(coach)).toEqual([...marks, "Eva Lopes | Not handed in"]);
  await solve(await visit(rui.page, homework));
  await paste(coach, `${await handIn(rui)}\n${onItsWay}`);
  await expect
    .poll(() => marksIn(coach))
    .toEqual([marks[0], "Rui Costa | 2 | clean | clean", "Eva Lopes | 1 | clean | untried"]);
  await site(coach, `${server.url}#page=coach`);
  await link(coach, "5A").click();
  await tab(coach, "Server");
  await button(coach, "Put this class on the server").click();
  await expect(button(coach, "Open joining")).toBeVisible();
});

test("a tournament keeps its points and its pairings, and its live round starts again with another clock", async ({
  server,
  device,
}) => {
  const desk = await device(server.url, LAPTOP);
  await begin(desk, namesOf(4), ["Faísca"], server.url);
  await enterResults(desk);
  await button(desk, "Pair round 2").click();
  await button(desk, "Play this round live").click();
  await button(desk, "Give out the codes").click();
  const codes = desk.getByRole("region", { name: "Live games" }).locator(".game-code");
  await expect(codes).toHaveCount(2);
  const [code] = await codes.allTextContents();
  const { token } = (await server.call(`/${code}/join`, { side: "first" })).body;
  await server.call(`/${code}/join`, { side: "second" });
  await server.call(`/${code}/resign`, {}, { token });
  await expect(desk.locator(".tables > [data-open]")).toHaveCount(1);
  const pair = await tableOf(desk, 2).locator("bdi").allTextContents();
  await tab(desk, "Standings");
  await expect(desk.locator(".standings tbody tr")).toHaveCount(4);
  const points = async () => Object.fromEntries(await standingsIn(desk));
  const [address, before] = [desk.url(), await points()];

  await upgrade(server);
  await visit(desk, address);
  await expect.poll(points).toEqual(before);
  await tab(desk, "Rounds");
  await button(desk, "Play it live").click();
  await desk.getByRole("dialog").getByRole("radio", { name: /^10/ }).check();
  await button(desk, "Start the games").click();
  const boards = desk.getByRole("region", { name: "Live games" }).getByRole("listitem");
  await expect(boards).toHaveCount(1);
  const event = await (await openProjector(desk)).locator(".game-code").innerText();
  await tab(desk, "Rounds");
  const phones = [];
  for (const name of pair) {
    phones.push(await device(`${server.url}#page=live`));
    await joinByCode(phones.at(-1), event, name);
  }
  await expect(boards).toContainText("10:00");
  await resign(phones[0]);
  await expect(tableOf(desk, 2).getByRole("button", { pressed: true })).toContainText(pair[1]);
  await expect(desk.locator(".tables > [data-open]")).toHaveCount(0);
});

test("a live game goes on between a tab that stayed open and one that was reloaded", async ({
  server,
  device,
}) => {
  const { boards, code } = await twoPlayers(device, server.url);
  const cells = NO_TILE.split(" ").slice(1);
  await playFrom(boards, 1, cells.slice(0, 4));
  await expect
    .poll(async () => (await server.game(code)).record)
    .toBe(`classic: ${cells.slice(0, 4).join(" ")}`);

  await upgrade(server);
  await boards[1].page.reload();
  await playFrom(boards, 4, cells.slice(4));
  for (const board of boards) await board.holds(NO_TILE);
  await boards[0].page.reload();
  await expect(button(boards[0].page, "Rematch")).toBeVisible();
});
