// Live games between phones, on plain HTTP.
import { readFileSync } from "node:fs";
import { TestServer } from "../server/support.mjs";
import { resign } from "./classroom.mjs";
import { Board, expect, expectAccessible, NO_CELL, site } from "./fixtures.mjs";
import { button, playFrom, test, twoPlayers } from "./live.mjs";

const cells = (from, to) => NO_CELL.split(" ").slice(from === 1 ? 1 : from + 1, to + 2);
const fits = (page) =>
  page.evaluate(() => [
    scrollY,
    document.documentElement.scrollHeight - innerHeight,
    document.documentElement.scrollWidth - innerWidth,
  ]);

test("a friend is invited from the settings, types the code, and plays", async ({ server, device }) => {
  const host = await device(server.address);
  expect(await host.evaluate(() => [isSecureContext, navigator.clipboard, crypto.randomUUID])).toEqual([
    false,
    undefined,
    undefined,
  ]);
  const board = await new Board(host).ready();
  expect(await fits(host)).toEqual([0, 0, 0]);
  await board.press(/^Settings/);
  for (const name of ["A friend", "Live game", /^Faísca/, "You"])
    await host.getByRole("radio", { name, exact: true }).check();
  await board.press("Done");
  await expect(button(host, "Get a code")).toBeInViewport();
  await expectAccessible(host);
  await button(host, "Get a code").dblclick();
  await expect(host.getByRole("img", { name: /QR/ })).toBeVisible();
  await button(host, "Copy").click();
  await expect(button(host, "Copied")).toBeVisible();
  await expectAccessible(host);
  const code = host.url().slice(-6);

  const friend = await device(server.address);
  await friend.getByRole("link", { name: "Live game" }).click();
  const field = friend.getByRole("textbox", { name: "Have you got a code?" });
  await field.fill("222 222");
  await field.press("Enter");
  await expect(friend.getByText("No game has that code")).toBeVisible();
  await field.fill(` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)}`);
  await field.press("Enter");
  await expect(friend.getByText("Faísca · No clock Your rival starts")).toBeVisible();
  await expectAccessible(friend);
  await button(friend, "Play").click();
  await playFrom([board, new Board(friend)], 1, ["b2", "b3", "d3"]);
  await board.holds("faisca: b2 b3 d3");
  await expect(board.button(/Hint|Undo|Analysis|Review|Settings/)).toHaveCount(0);
  await expectAccessible(host);
  expect(await fits(host)).toEqual([0, 0, 0]);

  await host.goBack();
  await expect(host.getByRole("link", { name: code })).toHaveText([`Rival ${code} · Your turn`]);
  await host.goBack();
  await expect(board.button(/^Settings: Level/)).toBeVisible();
});

test("a game ends across a reload, a cut network and a killed server, and has a review and a rematch", {
  tag: "@long",
}, async ({ server, device }) => {
  test.slow();
  const { boards, code, link } = await twoPlayers(device, server.address, "5");
  const [ana, rui] = boards;
  await playFrom(boards, 1, cells(1, 2));
  await rui.page.reload();
  await playFrom(boards, 3, cells(3, 4));

  await expect(ana.status).toContainText("Your turn");
  await ana.page.context().setOffline(true);
  await playFrom(boards, 5, cells(5, 5));
  await expect(ana.status).toContainText("Reconnecting…");
  await expect(ana.cell(cells(4, 4)[0])).toHaveAccessibleName(/line/);
  await expect(rui.status).toContainText("Ana is reconnecting.");
  await ana.page.context().setOffline(false);
  await playFrom(boards, 6, cells(6, 7));

  await expect(rui.status).toContainText("Your turn");
  await server.kill();
  for (const { status } of boards) await expect(status).toContainText("Reconnecting…");
  await playFrom(boards, 8, cells(8, 8));
  await server.restart();
  await expect(ana.status).toContainText("Your turn");
  const left = Math.ceil((await server.game(code)).clock.second / 1000);
  await expect(ana.page.getByRole("timer").last()).toHaveText(
    `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`,
  );
  await playFrom(boards, 9, cells(9, 11));
  await expect(ana.status).toContainText("You win!");
  await expect(rui.status).toContainText("Ana wins!");
  expect((await server.game(code)).record).toBe(NO_CELL);

  await rui.press("Review");
  await rui.page.reload();
  await expect(rui.element.getByRole("slider")).toBeVisible();
  await button(ana.page, "Rematch").click();
  await expect(ana.page.getByText("Waiting for an answer…")).toBeVisible();
  await button(rui.page, "Accept").click();
  await expect(rui.status).toContainText("Your turn");
  await playFrom([rui, ana], 1, ["b2", "b3", "d3"]);
  await rui.holds("classic: b2 b3 d3");

  await site(ana.page, link);
  await expect(ana.status).toContainText("You win!");
  await site(ana.page, `${server.address}#page=history`);
  await expect(ana.page.getByRole("listitem")).toHaveText([/Ana – <b>Rui<.b> Sinapsis · Live game .* Won$/]);
  await site(ana.page, `${server.address}#page=more`);
  const saving = ana.page.waitForEvent("download");
  await ana.page.getByRole("button", { name: "Save a backup" }).click();
  const backup = readFileSync(await (await saving).path(), "utf8");
  expect([backup.includes(NO_CELL), backup.includes("token")]).toEqual([true, false]);
});

for (const events of ["block", "buffer"]) {
  test(`under a sub-path, behind a proxy set to ${events} events, moves arrive and none is made twice`, {
    tag: "@long",
  }, async ({ schoolProxy: proxy, device, server }) => {
    proxy.events = events;
    const { boards, code } = await twoPlayers(device, proxy.address);
    await playFrom(boards, 1, cells(1, 2));
    proxy.moves = "lose answer";
    await playFrom(boards, 3, cells(3, 3));
    await expect(boards[1].status).toContainText("Your turn");
    await expect(boards[0].status).toContainText("Reconnecting…");
    proxy.moves = "pass";
    await playFrom(boards, 4, cells(4, 5));
    await boards[1].holds(NO_CELL.slice(0, 26));
    expect((await server.game(code)).record).toBe(NO_CELL.slice(0, 26));
  });
}

test("a friend whose seat was taken but whose answer was lost still gets it", async ({
  schoolProxy,
  server,
  device,
}) => {
  const { code } = (await server.call("", { side: "second" })).body;
  const page = await device(`${schoolProxy.address}#live=${code}`);
  schoolProxy.join = "lose answer";
  await button(page, "Play").click();
  await expect.poll(async () => (await server.game(code)).open).toEqual([]);
  schoolProxy.join = "pass";
  await expect(new Board(page).status).toContainText("Your turn");
});

test("resigning asks first, a spectator sees it and cannot play, and eight tabs leave the server in reach", {
  tag: "@long",
}, async ({ server, device }) => {
  test.slow();
  const { boards, link } = await twoPlayers(device, server.address);
  const [ana, rui] = boards;
  const spectator = await new Board(await device(link)).ready();
  await spectator.click("b2");
  await expect(spectator.status).toContainText("You are watching this game.");
  let last;
  for (let tab = 2; tab <= 8; tab++)
    last = await (await site(await ana.page.context().newPage(), link)).ready();
  await playFrom([last, rui], 1, cells(1, 2));
  await playFrom(boards, 3, cells(3, 3));

  await button(rui.page, "Resign").click();
  await button(rui.page, "Keep playing").click();
  await expect(rui.status).toContainText("Your turn");
  await button(rui.page, "Resign").click();
  await expectAccessible(rui.page);
  await rui.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(rui.status).toContainText("Ana wins! You resigned.");
  await expect(spectator.status).toContainText("Ana wins! <b>Rui</b> resigned.");
  await expect(ana.status).toContainText("You win!");
  await site(ana.page, `${server.address}#page=history`);
  await expect(ana.page.getByRole("listitem")).toHaveText([/By resignation .* Won$/]);
});

test("a game lost on time while its player is away reaches the history", { tag: "@long" }, async ({
  server,
  device,
}) => {
  const { code, token } = (await server.call("", { side: "second", clock: { seconds: 5 } })).body;
  const page = await device(`${server.address}#live=${code}`);
  await button(page, "Play").click();
  await playFrom([await new Board(page).ready()], 1, ["b2", "b3"]);
  await expect.poll(() => server.outcome(`/${code}/moves`, { tile: 2, to: "d3" }, { token })).toBe("200");
  await site(page, `${server.address}#page=more`);
  await expect.poll(async () => (await server.game(code)).end?.reason).toBe("time");
  await page.getByRole("link", { name: "Live game" }).click();
  await expect(button(page, "Get a code")).toBeVisible();
  await expect(page.getByRole("link", { name: code })).toHaveCount(0);
  await site(page, `${server.address}#page=history`);
  await expect(page.getByRole("listitem")).toHaveText([/On time .* Lost$/]);
});

test("a static host offers no live play, and gets no request for it", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => request.url().includes("api/") && asked.push(request.url()));
  const board = await (await site(page)).ready();
  await board.press(/^Settings/);
  await page.getByRole("radio", { name: "A friend" }).check();
  await expect(page.getByRole("radio", { name: /By link|another device/ })).toHaveCount(1);
  await site(page, "./#page=more");
  await expect(page.getByRole("link", { name: /My games|Live game/ })).toHaveCount(1);
  for (const address of ["./#live=CDFHJK", "./#page=live"]) {
    await site(page, address);
    await expect(page.getByText("This needs a server")).toBeVisible();
  }
  expect(asked).toEqual([]);
});

test("an invitation that is cancelled leaves no game to join", async ({ server, device }) => {
  const host = await device(`${server.address}#page=live`);
  await button(host, "Get a code").click();
  const link = await host.getByRole("textbox", { name: "Link" }).inputValue();
  await button(host, "Cancel the invitation").click();
  await expect(button(host, "Get a code")).toBeVisible();
  await expect(host.getByText("In progress")).toHaveCount(0);
  const friend = await device(link);
  await expect(friend.getByText("This game was called off")).toBeVisible();
  await expect(button(friend, "Play")).toHaveCount(0);
});

test("a rematch that is declined or withdrawn leaves no result", { tag: "@long" }, async ({
  server,
  device,
}) => {
  const { boards } = await twoPlayers(device, server.address);
  const [ana, rui] = boards.map(({ page }) => page);
  await playFrom(boards, 1, cells(1, 2));
  await resign(rui);
  await button(ana, "Rematch").click();
  await button(ana, "Withdraw the offer").click();
  await expect(button(rui, "Accept")).toHaveCount(0);
  await button(rui, "Rematch").click();
  await button(ana, "No, thanks").click();
  await expect(rui.getByText("There will be no rematch")).toBeVisible();
  for (const page of [ana, rui]) {
    await site(page, `${server.address}#page=history`);
    await expect(page.getByRole("listitem")).toHaveCount(1);
  }
});

test("a timed game comes first, waits out the wrong data folder, and sends a move again after a reload", {
  tag: "@long",
}, async ({ server, device, schoolProxy: proxy }) => {
  const { boards } = await twoPlayers(device, proxy.address, "5");
  await playFrom(boards, 1, cells(1, 2));
  const context = boards[0].page.context();
  await boards[0].page.close();
  const ana = await (await site(await context.newPage(), proxy.address)).ready();
  await ana.holds(NO_CELL.slice(0, 17));

  await server.kill();
  const wrong = await new TestServer().start("--port", new URL(server.url).port);
  await ana.page.reload();
  await expect(ana.page.getByText("Your seat is kept")).toBeVisible();
  await wrong.remove();
  await server.restart();
  proxy.moves = "block";
  await playFrom([ana, boards[1]], 3, cells(3, 3));
  await ana.page.reload();
  proxy.moves = "pass";
  await boards[1].holds(NO_CELL.slice(0, 20));
});
