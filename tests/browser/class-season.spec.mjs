// A class's season, from its list of names to its grid.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { Engine, Game } from "sinapsis/engine";
import { boardOf, inTurn, joinByCode, LAPTOP, resign } from "./classroom.mjs";
import { tab, tableOf } from "./desk.mjs";
import { expect, expectAccessible, site } from "./fixtures.mjs";
import {
  blunder,
  child,
  handIn,
  linkIn,
  tableOf as marksIn,
  newClass,
  newSet,
  paste,
  solve,
} from "./homework.mjs";
import { button, playFrom, test } from "./live.mjs";

const NAMES = ["Ana", "Bia", "Caio", "Duarte", "Eva", "Filipe"];
const link = (page, name) => page.getByRole("link", { name });
const inWeeks = (weeks) => new Date(Date.now() + (weeks * 7 - 2) * 864e5).toISOString().slice(0, 10);
const gridOf = (page) =>
  page
    .locator(".season tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent).join(" | ")));

/** Does the puzzles of the week that the first screen shows, with a wrong move in each of the first `slips`. */
async function doHomework(page, title, slips, count) {
  await link(page, title).click();
  await page.getByRole("main").getByRole("link", { name: "Puzzles" }).click();
  const board = await boardOf(page);
  for (let puzzle = 0; puzzle < count; puzzle++) {
    if (puzzle > 0) await board.press("Next");
    await expect(board.button(/Hint|Solution/)).toHaveCount(0);
    if (puzzle < slips) {
      await blunder(board);
      await board.press("Take it back");
    }
    await solve(board);
  }
  await link(page, "Play").first().click();
}

test("a coach on two computers takes six children through three weeks and a live tournament", async ({
  server,
  device,
}) => {
  test.setTimeout(600_000);
  const school = await device(`${server.address}#page=coach`, LAPTOP);
  await link(school, "New class").click();
  await school.getByLabel("Name of the class").fill("Year 5");
  await school.getByRole("textbox", { name: "Names" }).fill(NAMES.join("\n"));
  await button(school, "Add to the class").click();
  await tab(school, "Weeks");
  await school.getByLabel("Date of the championship").fill(inWeeks(7));
  await button(school, "Plan the weeks").click();
  await expect(school.locator("details.week")).toHaveCount(7);
  await expectAccessible(school);
  await tab(school, "Server");
  await button(school, "Put this class on the server").click();
  await button(school, "Open joining").click();
  const code = await school.locator(".game-code").innerText();

  const phones = {};
  for (const name of NAMES.slice(1)) {
    phones[name] = await device(`${server.address}#page=live`);
    await joinByCode(phones[name], code, name);
    await boardOf(phones[name]);
  }
  await expect(school.getByText("Not yet: Ana.")).toBeVisible();
  await expectAccessible(school);
  await button(school, "Close joining").click();
  await button(school, "Open this desk on another computer").click();
  await school.getByText("Show the private link").click();
  const home = await device(await linkIn(school), LAPTOP);
  await school.keyboard.press("Escape");
  await button(home, "Open my desk here").click();
  await link(home, "Year 5").click();
  await tab(home, "Pupils");
  await button(home, "Ana").click();
  const card = await linkIn(home);
  await home.keyboard.press("Escape");
  const withCard = async () => {
    const page = await device(card);
    await button(page, "I am Ana").click();
    return page;
  };
  phones.Ana = await withCard();

  // For each week, how many of its first two puzzles each child gets wrong at first. Filipe does none.
  const slips = [
    { Ana: 0, Bia: 2, Caio: 0, Duarte: 1, Eva: 2 },
    { Ana: 0, Bia: 1, Caio: 1, Duarte: 1, Eva: 2 },
    { Ana: 0, Bia: 0, Caio: 2, Duarte: 1, Eva: 2 },
  ];
  for (const [week, ofChildren] of slips.entries()) {
    const coach = week === 1 ? home : school;
    await tab(coach, week === 0 ? "Season" : "Weeks");
    if (week > 0) await coach.locator("summary", { hasText: `Week ${week + 1}:` }).click();
    await (week === 0
      ? button(coach, "Set this homework")
      : button(coach.locator("details.week").nth(week), "Set this homework")
    ).click();
    await Promise.all(
      Object.entries(ofChildren).map(async ([name, count]) => {
        const [page, title] = [phones[name], `Week ${week + 1}:`];
        await expect(link(page, title)).toBeVisible();
        await page.context().setOffline(name === "Eva" && week === 2);
        await doHomework(page, title, count, 2);
        await page.context().setOffline(false);
      }),
    );
  }

  await site(school, `${server.address}#page=tournaments&show=new`);
  await school.getByRole("button", { name: "Year 5" }).click();
  await school.getByLabel("Rounds").selectOption("2");
  await button(school, "Pair round 1").click();
  await button(school, "Play it live").click();
  await button(school, "Start the games").click();
  for (const name of NAMES) await link(phones[name], "Your tournament is on").click();
  for (const round of [1, 2]) {
    if (round > 1) await button(school, `Pair round ${round}`).click();
    for (const page of Object.values(phones))
      await expect(button(page, `Round ${round} · Standings`)).toBeVisible();
    for (const table of [1, 2, 3]) {
      const pair = await tableOf(school, table).locator("bdi").allTextContents();
      if (round === 1 && pair.includes("Ana")) {
        await playFrom(await inTurn(pair.map((name) => phones[name])), 1, ["b2", "b3", "d3"]);
        await (await boardOf(phones[pair[0]])).holds("faisca: b2 b3 d3");
        await phones.Ana.close();
        phones.Ana = await withCard();
        await link(phones.Ana, "Your tournament is on").click();
        const boards = await inTurn(pair.map((name) => phones[name]));
        await playFrom(boards, 3, ["d1", "e1"]);
        await boards[0].holds("faisca: b2 b3 d3 d1 e1");
      }
      await resign(phones[pair.sort()[1]]);
    }
  }
  await expect(phones.Ana.getByText("The tournament is over.")).toBeVisible();
  await link(school, "See the final standings").click();
  await expect(school.locator(".standings tbody tr")).toHaveCount(6);
  const ranks = Object.fromEntries(
    await school
      .locator(".standings tbody tr")
      .evaluateAll((rows) =>
        rows.map((row) => [row.querySelector("bdi").textContent, Number.parseInt(row.textContent, 10)]),
      ),
  );

  await site(school, `${server.address}#page=coach`);
  await link(school, "Year 5").click();
  await tab(home, "Season");
  const weeks = [
    "2/8 | 2/8 | 2/8…",
    "0/8 | 1/8 | 2/8…",
    "2/8 | 1/8 | 0/8…",
    "1/8 | 1/8 | 1/8…",
    "0/8 | 0/8 | 0/8…",
    "– | – | ",
  ];
  const rows = NAMES.map((name, i) => `${name} | ${weeks[i]} |  |  | No. ${ranks[name]} of 6 | `);
  const withRatingsMasked = async (coach) =>
    (await gridOf(coach)).map((row) => row.replace(/\d{3,4}\??$/, "rated"));
  for (const coach of [school, home])
    await expect
      .poll(() => withRatingsMasked(coach), { timeout: 60_000 })
      .toEqual(rows.map((row) => (row.startsWith("Filipe") ? row : `${row}rated`)));
  await expect(link(home.getByRole("region", { name: "Who needs help" }), "Filipe")).toContainText(
    "Has not handed in",
  );
  await expect(home.getByRole("region", { name: "Shortlist" }).getByRole("link").first()).toContainText(
    "Ana",
  );
  await expectAccessible(home);
  await home.getByRole("table").getByRole("link", { name: "Caio" }).click();
  await expect(home.locator(".missed li")).toHaveCount(3);
  await expect(home.getByRole("region", { name: /^Puzzle rating/ }).getByRole("img")).toBeVisible();
  await expectAccessible(home);
  await link(home, "Print").click();
  await expect(home.locator(".paper .missed li")).toHaveCount(3);

  for (const page of [school, home, ...Object.values(phones)])
    await expect(page.getByText("is damaged")).toHaveCount(0);

  // Ana's new tablet has her homework, and changes child in two taps.
  await site(phones.Ana, `${server.address}#`);
  await expect(link(phones.Ana, "Week 3:")).toContainText("2 of 8");
  await phones.Ana.getByRole("banner").getByRole("button", { name: /Ana/ }).click();
  await button(phones.Ana, "Guest").click();
  await expect(link(phones.Ana, "Week 3:")).toHaveCount(0);
});

for (const way of ["video", "photos"]) {
  test(`with no server, the coach's camera takes hand-ins one after another by ${way}`, async ({
    page,
    browser,
  }) => {
    await page.addInitScript((hasVideo) => {
      if (!hasVideo) return delete Navigator.prototype.mediaDevices;
      const canvas = Object.assign(document.createElement("canvas"), { width: 720, height: 720 });
      window.showToCamera = async (bytes) =>
        canvas
          .getContext("2d")
          .drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 720, 720);
      navigator.mediaDevices.getUserMedia = async () => {
        setInterval(() => canvas.getContext("2d").drawImage(canvas, 0, 0), 100);
        return canvas.captureStream();
      };
    }, way === "video");
    await newClass(page, "Ana\nRui");
    await newSet(page, "f-1 f-2");
    await tab(page, "Link");
    const set = await linkIn(page);
    await tab(page, "Results");
    await button(page, "Camera").click();
    for (const name of ["Ana", "Rui"]) {
      const board = await child(browser, set);
      await solve(board);
      await handIn(board, name);
      await button(board.page, "Hand in").click();
      const buffer = await board.page.getByRole("img", { name: /QR/ }).screenshot();
      if (way === "video") await page.evaluate((bytes) => window.showToCamera(bytes), [...buffer]);
      else
        await page
          .getByLabel("Take a photo")
          .setInputFiles({ name: "photo.png", mimeType: "image/png", buffer });
      await expect(page.getByRole("dialog").getByText(`Taken in: ${name}.`)).toBeVisible();
    }
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(page.getByText("2 of 2 handed in.")).toBeVisible();
  });
}

test("answers are offered for moving by the numbers that the board gives their puzzles", async ({
  page,
  device,
}) => {
  await newSet(page, "c-1");
  await page.getByRole("radio", { name: "Tasks" }).check();
  await button(page, "Add").click();
  await page.getByRole("radio", { name: "By id" }).check();
  await page.getByLabel("Puzzle ids").fill("c-2");
  await button(page, "Add").click();
  await tab(page, "Link");
  const set = await linkIn(page);
  const phone = await device(`${set}&part=puzzles`);
  const board = await boardOf(phone);
  await solve(board);
  await board.press("Next");
  await expect(board.element).toContainText("Puzzle 2 of 2");
  await solve(board);
  await site(phone, `${set}&share=whose`);
  await expect(phone.locator(".moved-answers label")).toHaveText(["1", "2"]);
});

test("a chapter and a win are done as homework, and reach the table", async ({ page, device }) => {
  await newSet(page, "c-1");
  await page.getByRole("radio", { name: "Tasks" }).check();
  for (const label of ["Chapter: Counting tiles", "Beat level 1"]) {
    await page.getByLabel("A chapter, or a win").selectOption({ label });
    await button(page, "Add").click();
  }
  await tab(page, "Link");
  const set = await linkIn(page);
  const phone = await device(set);
  await link(phone, "Beat level 1").click();
  const board = await boardOf(phone);
  await expect(board.button(/Hint|Undo/)).toHaveCount(0);
  const gameNow = async () => Game.parse(await board.record());
  /** Plays the best moves to the end of the game. */
  const playOut = async () => {
    await expect(board.status).toContainText(/you can point at|Choose any cell/);
    const { toMove } = (await gameNow()).state();
    const isOver = async () => (await gameNow()).state().end !== null;
    while (!(await isOver())) {
      const game = await gameNow();
      const { from, to } = new Engine().hint(game).move;
      await board.click(...(String(game).endsWith(":") ? [from, to] : [to]));
      const isAnswered = (now) => String(now) !== String(game) && now.state().toMove === toMove;
      await expect.poll(async () => isAnswered(await gameNow()) || isOver()).toBe(true);
    }
  };
  // The first player wins with best play.
  await site(
    phone,
    `${phone.url().replace(/#.*/, "")}#rules=classic&opponent=1&side=first&hide=hints%20undo`,
  );
  await playOut();
  await expect(board.status).toContainText("You win!");
  await site(phone, set);
  await expect(link(phone, "Beat level 1")).toContainText("Done!");
  await expect(link(phone, "Chapter")).toContainText("Do all of its exercises.");
  const course = JSON.parse(readFileSync("www/site/model/course/positions.json", "utf8"));
  const exercises = course.filter(
    ({ rules, chapter, kind }) => `${rules} ${chapter} ${kind}` === "classic counting exercise",
  );
  for (const step of exercises.keys()) {
    await site(phone, set.replace(/#.*/, `#page=learn&rules=classic&chapter=counting&step=${step + 1}`));
    await playOut();
    await expect(board.button("Next")).toBeVisible();
  }
  await site(phone, set);
  await expect(link(phone, "Chapter")).toContainText("Done!");
  await tab(page, "Results");
  await paste(page, await handIn({ page: phone }, "Ana"));
  await expect.poll(() => marksIn(page)).toEqual(["Ana | 2 | untried | clean | clean"]);
});

test("a child whose key the server has lost is asked to join again, and keeps their place", async ({
  server,
  device,
}) => {
  const desk = await device(`${server.address}#page=coach`, LAPTOP);
  await link(desk, "New class").click();
  await desk.getByRole("textbox", { name: "Names" }).fill("Ana");
  await button(desk, "Add to the class").click();
  await tab(desk, "Weeks");
  await desk.getByLabel("Date of the championship").fill(inWeeks(2));
  await button(desk, "Plan the weeks").click();
  await button(desk, "Set this homework").first().click();
  await desk.goBack();
  await tab(desk, "Server");
  await button(desk, "Put this class on the server").click();
  await button(desk, "Open joining").click();
  const code = await desk.locator(".game-code").innerText();
  await server.kill();
  const copy = test.info().outputPath("data");
  cpSync(server.data, copy, { recursive: true });
  await server.restart();
  const phone = await device(`${server.address}#page=live`);
  await joinByCode(phone, code, "Ana");
  await expect(link(phone, /Week 1/)).toBeVisible();

  await server.kill();
  rmSync(server.data, { recursive: true });
  cpSync(copy, server.data, { recursive: true });
  await server.restart();
  await phone.reload();
  await link(phone, "Join your class again").click();
  await joinByCode(phone, code, "Ana");
  await expect(link(phone, /Week 1/)).toBeVisible();
  await site(phone, `${server.address}#page=more`);
  await expect(phone.getByRole("radio", { name: "Ana" })).toHaveCount(1);
});
