// A term of the weekly problem, as the volunteer and the visitors live it. The tests are one story.
import { Engine, Game } from "sinapsis/engine";
import { packText } from "../../www/links/packed-text.ts";
import { Board, PHONE, WIN_IN_THREE } from "../browser/fixtures.mjs";
import { expect, insertBlock, logIn, newPost, publish, test, upload } from "./fixtures.mjs";

const YEAR = new Date().getFullYear() + 1;
const OWN = `[Event "Spring <i>opener</i>"]\n${WIN_IN_THREE} {Short and sharp.} b4! {Nowhere left to hide.} *`;
const BRUNO = "<b>Bruno</b> & O’Neil 🦊";
const ROUTE = "?rest_route=/sinapsis/v1";

test.describe.configure({ mode: "serial", timeout: 300_000 });

/** What each visitor's browser has stored. */
const stored = {};
let address;

async function visit(device, who, options) {
  const page = await device({ ...PHONE, storageState: stored[who], ...options });
  await page.goto(address);
  const board = await new Board(page, "form sinapsis-game").ready();
  const message = (role) => page.locator(`form > [role=${role}]`);
  const send = async (cell, name) => {
    await board.cell(cell).tap();
    if (name) await page.getByLabel("Your name").fill(name);
    await page.getByRole("button", { name: /^Send/ }).dblclick();
  };
  const answer = async (cell, name) => {
    await send(cell, name);
    await expect(message("status")).toContainText(new RegExp(`Received: ..\u2060–\u2060${cell}`));
    stored[who] = await page.context().storageState();
  };
  return { page, board, message, send, answer };
}

async function openQueue(device) {
  const page = await device();
  await logIn(page);
  await page.goto("wp-admin/admin.php?page=sinapsis-weekly");
  return { page, cards: page.locator(".sinapsis-cards > li"), notice: page.locator(".sinapsis-notice") };
}

const ladderOf = (page) =>
  page
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")));

test("the volunteer queues a term, and places the block once", async ({ device, wordpress }) => {
  wordpress.setTime(`${YEAR}-03-17T10:00Z`);
  const { page, cards, notice } = await openQueue(device);
  const queueOwn = async (text) => {
    await page.getByLabel("Link, study or moves").fill(text);
    await page.getByRole("button", { name: "Check and queue" }).click();
  };
  await queueOwn("c4 c3");
  await expect(notice).toContainText("cannot win this position");
  await expect(page.getByLabel("Link, study or moves")).toHaveValue("c4 c3");
  await queueOwn(`https://club.example/#study=${await packText(OWN)}&mode=puzzle`);
  await expect(cards).toContainText([/Mar 17 – .*Mar 24Open nowSpring <i>opener<\/i>/]);
  await queueOwn(WIN_IN_THREE);
  await expect(notice).toContainText("already queued or published");
  await page.getByLabel("Game").selectOption("Faísca");
  await page.getByLabel("Grade").selectOption("3");
  await page.getByRole("button", { name: "Find and queue" }).dblclick();
  await expect(notice).toContainText("12 problems are queued");
  await expect(cards).toHaveCount(13);

  const order = () =>
    cards.evaluateAll((all) =>
      all.map((card) => [
        card.firstChild.textContent,
        card.querySelector("sinapsis-game").getAttribute("moves"),
      ]),
    );
  const before = await order();
  await cards.nth(1).getByRole("button", { name: "Remove" }).dblclick();
  await expect
    .poll(order)
    .toEqual([before[0], ...before.slice(2).map(([, moves], i) => [before[i + 1][0], moves])]);
  await notice.getByRole("button", { name: "Undo" }).click();
  await expect.poll(order).toEqual(before);

  // The editor would schedule a post whose date is later than the browser's.
  await page.clock.setSystemTime(`${YEAR}-03-17T11:00Z`);
  await newPost(page, "Our problem");
  await insertBlock(page, "Sinapsis: Weekly problem");
  await expect(page.getByText("Short and sharp.")).toBeVisible();
  address = await publish(page);
});

test("visitors answer the first week, each for themselves", async ({ device }) => {
  const ana = await visit(device, "ana");
  await ana.page.getByLabel("Your name").fill("Ana");
  await ana.page.getByRole("button", { name: "Send answer" }).click();
  await expect(ana.message("alert")).toHaveText("First place a tile on the board.");
  await ana.answer("c4");
  await ana.page.reload();
  await expect(ana.board.status).toContainText(/Your answer: a4.–.c4/);
  await ana.page.getByText("Your data").click();
  await ana.page.getByLabel("E-mail address").fill("ana@club.example");
  await ana.answer("b4");

  // His clock is past the date, and the board still judges nothing.
  const bruno = await visit(device, "bruno");
  await bruno.page.clock.setSystemTime(`${YEAR}-03-24T01:00Z`);
  await bruno.page.reload();
  await bruno.answer("b4", BRUNO);
  await expect(bruno.board.button("Hint")).toHaveCount(0);
  // His sister takes the phone, and his answer stays his.
  await bruno.send("d4", "Carla");
  await expect(bruno.message("alert")).toContainText("Who are you?");
  await bruno.page.getByRole("button", { name: "I am somebody else" }).click();
  await expect(bruno.message("status")).toContainText("from Carla.");
  // His name brings back his own tile, so that sending changes nothing of his.
  await bruno.page.reload();
  await bruno.page.getByLabel("Your name").fill(BRUNO);
  await expect(bruno.board.status).toContainText(/Your answer: a4.–.b4/);
  await expect(bruno.message("status")).toContainText(/^Received: a4.–.b4/);
  stored.bruno = await bruno.page.context().storageState();

  const other = await visit(device, "other");
  await other.answer("d4", " ANA ");
  await expect(other.message("status")).toContainText("from ANA (2).");
  await (await visit(device, "rude")).answer("b4", "Rude");
});

test("before the date nothing gives away the solution, a later problem or an answer", async ({
  device,
  wordpress,
}) => {
  const { request } = await device();
  const ids = wordpress.php("array_keys(Sinapsis\\get_problems())");
  const paths = [
    address,
    "?feed=rss2",
    "?feed=comments-rss2",
    "?s=Nowhere",
    "?sitemap=index",
    "?post_type=sinapsis_problem&feed=rss2",
  ];
  for (const route of ["/wp/v2/posts", "/wp/v2/search", "/wp/v2/comments", "/wp/v2/sinapsis_problem"])
    paths.push(`?rest_route=${route}`);
  for (const id of ids.slice(0, 2))
    paths.push(`?p=${id}`, `${ROUTE}/weekly&problem=${id}&month=${YEAR}-03`, `${ROUTE}/queue/${id}`);
  for (const path of [...paths, `${ROUTE}/queue`])
    expect(await (await request.get(path)).text(), path).not.toMatch(
      /left to hide|\bb4\b|Bruno|Carla|faisca: /,
    );

  const writer = await device();
  await logIn(writer, "author");
  await newPost(writer, "");
  const refusal = await writer.evaluate(() =>
    wp.apiFetch({ path: "/sinapsis/v1/queue" }).catch(({ code }) => code),
  );
  expect(refusal).toBe("rest_forbidden");

  const { page, cards } = await openQueue(device);
  await cards.first().getByText("Answers").click();
  await page.getByRole("button", { name: "Remove the answer of Rude" }).click();
  await expect(page.locator(".sinapsis-answers span")).toHaveText(["Ana", BRUNO, "Carla", "ANA (2)"]);
  const rude = await visit(device, "rude");
  await expect(rude.board.status).toContainText("Find the win");
  await expect(rude.message("status")).toBeEmpty();
});

test("on the date a cached page shows the solution and who found it, and takes no late answer", async ({
  device,
  wordpress,
}) => {
  const late = await visit(device, "late");
  const cached = await (await late.page.request.get(address)).text();
  wordpress.setTime(`${YEAR}-03-24T00:00:05Z`);
  await late.page.route(address, (route) => route.fulfill({ contentType: "text/html", body: cached }));
  await late.send("b4", "Late");
  await expect(late.page.getByText("Your answer did not count")).toBeVisible();
  await late.page.reload();
  await expect(late.page.getByText(/a4.–.b4 wins\. \w+/)).toBeVisible();
  await expect(late.page.getByText("Nowhere left to hide.").first()).toBeVisible();
  await expect(late.page.getByText("2 of 4 found it:")).toBeVisible();
  await expect(late.page.locator(".sinapsis-names li")).toHaveText(["Ana", BRUNO]);
});

test("a second week gives the ladder, through an update of the plug-in", async ({ device, wordpress }) => {
  const ana = await visit(device, "ana");
  await expect(ana.page.getByText(/You answered a4.–.b4\. Well done!/)).toBeVisible();
  const rated = new Engine().analyse(Game.parse(await ana.board.record()));
  const [right, wrong] = ["win", "loss"].map((result) => rated.find((move) => move.result === result).to);
  // Ana answers at home, and changes her mind on the school's computer.
  await ana.answer(wrong);
  await (await visit(device, "school")).answer(right, "Ana");
  const family = await visit(device, "bruno");
  await family.answer(right);
  await expect(family.page.getByText(/You answered a4.–.d4, which loses/)).toBeVisible();
  await family.page.getByRole("button", { name: "I am not Carla" }).click();
  await expect(family.page.getByText("You answered")).toHaveCount(0);
  await expect(family.board.status).toContainText("Find the win");
  await family.answer(wrong, BRUNO);
  await expect(family.page.getByText(/You answered a4.–.b4\. Well done!/)).toBeVisible();
  const shy = await visit(device, "shy");
  await shy.answer(right, "Shy");
  await shy.page.getByRole("button", { name: "Withdraw" }).click();
  await expect(shy.message("status")).toContainText("Your answer is withdrawn.");

  const { page, cards } = await openQueue(device);
  await cards.first().getByText("Answers").click();
  const found = async () => (await (await page.request.get(`${ROUTE}/weekly`)).json()).solution.found;
  await page.getByRole("button", { name: `Remove from every week: ${BRUNO}` }).click();
  await expect.poll(found).toEqual(["Ana"]);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("button", { name: `Remove the answer of ${BRUNO}` })).toBeVisible();
  expect(await found()).toEqual(["Ana", BRUNO]);
  await page.getByRole("button", { name: "Same person as Ana" }).click();
  await expect(page.locator(".sinapsis-answers").getByText("Ana (3) counts as Ana")).toBeVisible();
  await page.goto("wp-admin/plugins.php");
  await page.getByRole("link", { name: "Deactivate Sinapsis" }).click();
  await upload(page);
  await page.getByRole("link", { name: "Replace current with uploaded" }).click();
  await page.getByRole("link", { name: "Activate Plugin" }).click();
  await expect(page.getByText("Plugin activated.")).toBeVisible();

  wordpress.setTime(`${YEAR}-03-31T08:00Z`);
  await ana.page.reload();
  const MARCH = ["1 Ana 2", `2 ${BRUNO} 1`, "2 Carla 1"];
  await expect.poll(() => ladderOf(ana.page)).toEqual(MARCH);
  await ana.page.getByLabel("Archive").selectOption({ index: 1 });
  await expect(ana.page.getByRole("heading", { name: "The solution of March 24" })).toBeVisible();
  expect(await ana.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  wordpress.setTime(`${YEAR}-04-07T08:00Z`);
  await ana.page.reload();
  await expect(ana.page.getByText("Nobody has a point for this month.")).toBeVisible();
  await ana.page.getByLabel("Month").selectOption(`March ${YEAR}`);
  await expect.poll(() => ladderOf(ana.page)).toEqual(MARCH);
});

test("the privacy tools export and erase one visitor's answers, from both their devices", async ({
  device,
  wordpress,
}) => {
  const run = (tools, email) =>
    wordpress.php(
      `apply_filters("wp_privacy_personal_data_${tools}", [])["sinapsis"]["callback"]("${email}", 1)`,
    );
  expect(run("exporters", "ANA@club.example").data.map(({ data }) => data[1].value)).toEqual(
    ["24", "31", "31"].map((day) => `${YEAR}-03-${day}`),
  );
  expect(run("exporters", "").data).toEqual([]);
  wordpress.php(
    'wp_update_post(["ID" => wp_create_user_request("ana@club.example", "remove_personal_data"), "post_status" => "request-confirmed"])',
  );
  const { page } = await openQueue(device);
  await page.goto("wp-admin/erase-personal-data.php");
  await page.getByRole("button", { name: "Erase personal data" }).click();
  await expect(page.getByText("All of the personal data found for this user was erased.")).toBeVisible();
  const { ladder } = await (await page.request.get(`${ROUTE}/weekly&month=${YEAR}-03`)).json();
  expect(ladder.map(({ name }) => name)).toEqual([BRUNO, "Carla"]);
  expect(
    wordpress.php(
      "$wpdb->get_col(\"SELECT name FROM wp_sinapsis_solvers WHERE name = 'Ana' AND number != 2\")",
    ),
  ).toEqual([]);
});

test("answers are refused past the limits, and when they are no answers", async ({ device, wordpress }) => {
  const { request } = await device();
  const [{ id, moves }] = wordpress.php(
    'array_values(array_filter(Sinapsis\\get_problems(), "Sinapsis\\is_open"))',
  );
  const send = async (changes) => {
    const data = { problem: id, move: moves[0], name: "Eva", secret: "a".repeat(32), former: "", ...changes };
    const reply = await (await request.post(`${ROUTE}/weekly`, { data })).json();
    return reply.code ?? "kept";
  };
  const bad = [
    { move: "a1-a1" },
    { name: " \u200b" },
    { name: "x".repeat(41) },
    { email: "eva" },
    { problem: 1 },
    { problem: id + 1 },
  ];
  for (const [i, code] of ["no-move", "bad-name", "bad-name", "bad-email", "closed", "closed"].entries())
    expect(await send(bad[i])).toBe(code);
  const replies = [];
  for (let i = 0; i < 62; i++) replies.push(await send(i < 11 ? {} : { name: `Eva ${i}` }));
  expect(replies.flatMap((code, i) => (code === "kept" ? [] : `${i} ${code}`))).toEqual([
    "10 too-many",
    "61 too-many",
  ]);
  wordpress.setTime(`${YEAR}-04-07T09:00Z`);
  expect(await send({})).toBe("kept");
});

test("requests that come together after an installation make the tables once", async ({
  device,
  wordpress,
}) => {
  const { request } = await device();
  const drop = '$GLOBALS["wpdb"]->query("DROP TABLE wp_sinapsis_solvers, wp_sinapsis_answers")';
  for (let round = 0; round < 8; round++) {
    expect(wordpress.php(`[${drop}, delete_option("sinapsis_tables")]`)).toEqual([true, true]);
    const replies = await Promise.all([1, 2, 3, 4].map(() => request.get(`${ROUTE}/weekly`)));
    expect([replies.map((reply) => reply.status()), wordpress.faults()]).toEqual([[200, 200, 200, 200], []]);
  }
});
