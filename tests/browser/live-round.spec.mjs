// A tournament's round played as live games.
import { begin, namesOf, openProjector, standingsIn, tab, tableOf } from "./desk.mjs";
import { Board, expect, expectAccessible, THROWN } from "./fixtures.mjs";
import { button, playFrom, test } from "./live.mjs";

test.use({ viewport: { width: 1366, height: 768 } });

test("twelve live games fill in the standings, and a correction stays", async ({ page, server, device }) => {
  test.slow();
  await begin(page, namesOf(24), ["Faísca"], server.address);
  await button(page, "Play this round live").click();
  await button(page, "Give out the codes").click();
  const shown = page.getByRole("region", { name: "Live games" }).locator(".game-code");
  await expect(shown).toHaveCount(12);
  const codes = await shown.allTextContents();
  const projector = await openProjector(page);
  await expect(projector.locator(".game-code")).toHaveCount(24);
  expect(new Set((await projector.locator(".game-code").allInnerTexts()).map((code) => code.trim()))).toEqual(
    new Set(codes),
  );
  await expect(projector.getByText(server.address.slice("http://".length, -1))).toBeVisible();
  await tab(page, "Rounds");

  const names = await tableOf(page, 1).locator("bdi").allTextContents();
  const boards = [];
  for (const name of names) {
    const phone = await device(`${server.address}#live=${codes[0]}`);
    await button(phone, `I am ${name}`).click();
    boards.push(await new Board(phone).ready());
  }
  const cells = THROWN.split(" ").slice(1);
  await playFrom(boards, 1, cells.slice(0, 4));
  await server.kill();
  await expect(page.getByText("The server is not answering.")).toBeVisible();
  await server.restart();
  await playFrom(boards, 4, cells.slice(4));
  await expectAccessible(page);

  const winners = [names[1]];
  for (const [i, code] of codes.slice(1).entries()) {
    const tokens = [];
    for (const side of ["first", "second"])
      tokens.push((await server.call(`/${code}/join`, { side })).body.token);
    if (i % 2) await server.seated(code, tokens).play(...cells);
    else await server.call(`/${code}/resign`, {}, { token: tokens[1] });
    winners.push((await server.game(code)).players[i % 2 ? "second" : "first"].name);
  }
  await expect(button(page, "Pair round 2")).toBeVisible();
  await tableOf(page, 1).getByRole("button").first().click();
  winners[0] = names[0];
  await page.reload();
  await expect(page.getByRole("region", { name: "Live games" }).getByText("won")).toHaveCount(12);
  await tab(page, "Standings");
  await expect(page.locator(".standings tbody tr")).toHaveCount(24);
  const leaders = (await standingsIn(page)).slice(0, 12).map(([name]) => name);
  expect(leaders.sort()).toEqual(winners.sort());
});

test("a table starts again with a new code, and the organiser watches it", async ({ page, server }) => {
  await begin(page, namesOf(2), [], server.address);
  await button(page, "Play this round live").click();
  await button(page, "Give out the codes").click();
  const shown = page.getByRole("region", { name: "Live games" }).locator(".game-code");
  const old = await shown.textContent();
  page.on("dialog", (dialog) => dialog.accept());
  await button(page, "More: Table 1").click();
  await button(page, "Start again with a new code").click();
  await expect(shown).toHaveText(new RegExp(`^(?!${old})\\w{6}$`));
  const code = await shown.textContent();
  await button(page, "More: Table 1").click();
  await button(page, "See the live game").click();
  await new Board(page).ready();
  expect(page.url()).toContain(`live=${code}`);
  await page.goBack();
  await expect(shown).toHaveText(code);
});
