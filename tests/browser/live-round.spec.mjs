// A tournament played live, by children who are in no class.
import { boardOf, inTurn, joinByCode, resign } from "./classroom.mjs";
import { begin, namesOf, openProjector, standingsIn, tab, tableOf } from "./desk.mjs";
import { expect, expectAccessible, THROWN } from "./fixtures.mjs";
import { button, playFrom, test } from "./live.mjs";

test.use({ viewport: { width: 1366, height: 768 } });

/** Gives the code that the projector shows. */
async function playLive(page, { hidesTargets } = {}) {
  await button(page, "Play it live").click();
  if (hidesTargets) await page.getByRole("radio", { name: "Hidden" }).check();
  await button(page, "Start the games").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  const projector = await openProjector(page);
  const code = await projector.locator(".game-code").innerText();
  await expect(projector.getByRole("img", { name: /QR/ })).toBeVisible();
  await projector.close();
  await tab(page, "Rounds");
  return code;
}

async function seat(device, server, code, name) {
  const phone = await device(`${server.address}#page=live`);
  await joinByCode(phone, code, name);
  await boardOf(phone);
  return phone;
}

test("children join once for all rounds, results wait for a closed desk, and a correction stays", async ({
  page,
  server,
  device,
}) => {
  test.slow();
  await begin(page, namesOf(4), ["Faísca"], server.address);
  const code = await playLive(page);
  const names = [
    ...(await tableOf(page, 1).locator("bdi").allTextContents()),
    ...(await tableOf(page, 2).locator("bdi").allTextContents()),
  ];
  const phones = [];
  for (const name of names) phones.push(await seat(device, server, code, name));
  await expect(page.getByRole("button", { name: "4 of 4 here" })).toBeVisible();
  const [boards, cells] = [await inTurn(phones.slice(0, 2)), THROWN.split(" ").slice(1)];
  await playFrom(boards, 1, cells.slice(0, 4));
  await server.kill();
  await expect(page.getByText("The server is not answering.")).toBeVisible();
  await server.restart();
  await expectAccessible(page);
  const desk = page.url();
  await page.goto("about:blank");
  await playFrom(boards, 4, cells.slice(4));
  await resign(phones[3]);
  await expect(phones[1].getByText("Your result is saved.")).toBeVisible();
  await expect(button(phones[1], "Rematch")).toHaveCount(0);

  await page.goto(desk);
  await expect(button(page, "Pair round 2")).toBeVisible();
  await expect(phones[1].getByText(/Place \d of 4 · 1 point Round 2 will open here/)).toBeVisible();
  await expectAccessible(phones[1]);
  await tableOf(page, 1).getByRole("button").first().click();
  await expect(phones[0].getByRole("heading", { name: `You beat ${names[1]}` })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("region", { name: "Live games" }).getByText("won")).toHaveCount(2);
  await button(page, "Pair round 2").click();
  for (const phone of phones) await expect(button(phone, "Round 2 · Standings")).toBeVisible();
  await expect((await boardOf(phones[0])).element).toContainText(names[2]);
  await tab(page, "Standings");
  expect(
    (await standingsIn(page))
      .slice(0, 2)
      .map(([name]) => name)
      .sort(),
  ).toEqual([names[0], names[2]].sort());
});

test("the desk pauses, restarts, frees a seat and ends a game, and the tablets follow", async ({
  page,
  server,
  device,
}) => {
  test.slow();
  page.on("dialog", (dialog) => dialog.accept());
  await begin(page, namesOf(2), [], server.address);
  const code = await playLive(page, { hidesTargets: true });
  const names = await tableOf(page, 1).locator("bdi").allTextContents();
  const phones = [await seat(device, server, code, names[0]), await seat(device, server, code, names[1])];
  const [first, second] = await inTurn(phones);
  await first.click("b2", "b3");
  await second.holds("faisca: b2 b3");
  expect(await second.targets()).toEqual([]);

  await button(page, "Pause all games").click();
  await expect(second.status).toContainText("Paused by your coach");
  await second.click("d3");
  await button(page, "Resume all games").click();
  await expect(second.status).toContainText("Your turn");
  await second.holds("faisca: b2 b3");

  const atTable = async (action) => {
    await button(page, "More: Table 1").click();
    await button(page, action).click();
  };
  await atTable("See the live game");
  await (await boardOf(page)).holds("faisca: b2 b3");
  await page.goBack();
  await atTable(`Free the seat of ${names[1]}`);
  await expect(phones[1].getByText("Your coach has freed this seat.")).toBeVisible();
  const rightful = await boardOf(await seat(device, server, code, names[1]));
  await rightful.click("d3");
  await first.holds("faisca: b2 b3 d3");

  await atTable("Start this game again");
  for (const board of [first, rightful]) await board.holds("faisca:");
  await first.click("b2", "b3");
  await rightful.holds("faisca: b2 b3");
  await tableOf(page, 1).getByRole("button").last().click();
  await expect(rightful.page.getByRole("heading", { name: `You beat ${names[0]}` })).toBeVisible();
  await expect(phones[0].getByText("The tournament is over.")).toBeVisible();
});
