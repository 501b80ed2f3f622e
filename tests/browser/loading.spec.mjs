// The ways in which a page may load the script, and the policies under which it may run.

import { copyFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../static-site.mjs";
import { Board, embed, expect, heard, instrument, SCRIPT, site, test, transfer, visit } from "./fixtures.mjs";
import { USED_DEVICE } from "./used-site.mjs";

const TAG = '<sinapsis-game side="first" opponent="6"></sinapsis-game>';

async function expectReply(board) {
  await board.ready();
  await board.click("b2", "b3");
  await expect(board.status).toContainText("The computer played");
}

for (const [name, body] of Object.entries({
  "before the tag": SCRIPT + TAG,
  "after the tag": TAG + SCRIPT,
  deferred: `<script defer src="sinapsis.js"></script>${TAG}`,
  "as a module": `<script type="module" src="sinapsis.js"></script>${TAG}`,
  twice: SCRIPT + TAG + SCRIPT,
})) {
  test(`the script runs ${name}`, async ({ page }) => {
    await expectReply(await visit(page, body));
    expect(await heard(page, "ready")).toHaveLength(1);
  });
}

test("a record set before the script has run is kept", async ({ page }) => {
  const board = await visit(
    page,
    `${TAG}<script>document.querySelector("sinapsis-game").record = "b2 b3 d3"</script>${SCRIPT}`,
  );
  await board.holds("classic: b2 b3 d3");
});

test("the script comes from another origin, into a page in another encoding, and fetches nothing", async ({
  page,
  baseURL,
}, info) => {
  writeFileSync(
    info.outputPath("index.html"),
    `<meta charset="windows-1252"><script src="${baseURL}sinapsis.js"></script>${TAG}`,
  );
  const club = await serve(info.outputDir);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(club.url);
  const board = new Board(page);
  await expectReply(board);
  await board.set({ lang: "pt" });
  await expect(board.status).toContainText("É a tua vez");
  expect(requests.filter((url) => url.startsWith("http") && !url.endsWith("favicon.ico"))).toEqual([
    club.url,
    `${baseURL}sinapsis.js`,
  ]);
  await club.close();
});

test("a page opened from file://", async ({ page }, info) => {
  copyFileSync("dist/sinapsis.js", info.outputPath("sinapsis.js"));
  writeFileSync(info.outputPath("club.html"), SCRIPT + TAG);
  await page.goto(pathToFileURL(info.outputPath("club.html")).href);
  await expectReply(new Board(page));
});

test("the whole site in one file, alone in a folder", async ({ page }, info) => {
  copyFileSync("dist/sinapsis.html", info.outputPath("copy.html"));
  await page.goto(`${pathToFileURL(info.outputPath("copy.html"))}#side=first`);
  await expectReply(new Board(page));
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByText("Today’s puzzle")).toBeVisible();
});

const policy = (extra) => ({
  headers: { "content-security-policy": `default-src 'none'; script-src 'self' ${extra}` },
});

test("a policy without inline styles, and with trusted types, is never violated by styles or markup", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => violations.push(event.effectiveDirective));
  });
  const board = await visit(
    page,
    SCRIPT + TAG,
    policy("'wasm-unsafe-eval'; worker-src blob:; require-trusted-types-for 'script'"),
  );
  await board.ready();
  await board.press("How to play");
  await board.press("Close");
  expect(await page.evaluate(() => violations)).toEqual([]);
  await expect(board.element.locator("[part=card]")).toHaveCSS("background-color", "rgb(250, 245, 234)");
  await expectReply(board);
});

test("a policy that forbids workers leaves the search on the main thread, in slices", async ({ page }) => {
  const board = await visit(page, SCRIPT + TAG, policy("'wasm-unsafe-eval'"));
  await expectReply(board);
  expect(page.workers()).toEqual([]);
  // This board is too large to solve, so the page gets these turns only if the search gives way.
  await board.set({ rules: "6x6-each-15-15-15" });
  await board.press("Analysis");
  await page.evaluate(async () => {
    for (let turn = 0; turn < 30; turn++) await new Promise(requestAnimationFrame);
  });
  await expect(board.status).toContainText("Working out every move");
  await board.set({ rules: "classic" });
  await expectReply(board);
});

test("a policy that forbids WebAssembly gets a message that says what to allow", async ({ page }) => {
  const board = await visit(page, SCRIPT + TAG, policy(""));
  await expect(board.alert).toContainText("'wasm-unsafe-eval'");
  expect(await board.element.evaluate((element) => element.ready.catch((error) => error.code))).toBe(
    "no-wasm",
  );
  expect(await heard(page, "error")).toMatchObject([{ code: "no-wasm" }]);
  await board.set({ lang: "es" });
  await expect(board.alert).toContainText("necesita WebAssembly");
});

for (const [name, kill] of Object.entries({
  silently: (page) => page.evaluate(() => counts.workers.at(-1).terminate()),
  "with an error": (page) =>
    page
      .workers()
      .at(-1)
      .evaluate(() => void setTimeout(() => null.boom)),
})) {
  test(`a worker that dies ${name} is replaced, and the game goes on`, { tag: "@long" }, async ({
    page,
    context,
  }) => {
    await instrument(page);
    const board = await embed(page, 'side="first"');
    await expectReply(board);
    context.removeAllListeners("weberror");
    await kill(page);
    expect(await board.playOut()).toMatch(/wins?\b/);
    expect(await page.evaluate(() => counts.workers.length)).toBe(2);
  });
}

for (const file of ["embed.html", "index.html"]) {
  test(`${file} plays in a sandboxed iframe, where storage throws`, async ({ page }) => {
    const query = file === "embed.html" ? "?side=first" : "#side=first";
    await page.goto("embed.html");
    await page.evaluate((src) => {
      document.body.innerHTML = `<iframe sandbox="allow-scripts" width="480" height="700" src="${src}"></iframe>`;
    }, file + query);
    await expectReply(new Board(page.frameLocator("iframe")));
  });
}

test("embed.html takes attributes and colours from its address, as text", async ({ page }) => {
  await page.goto(
    "embed.html?moves=faisca:+f3+c3&opponent=human&amp;lang=es&accent=0a0&board=url(x)&cell=#010203",
  );
  const board = await new Board(page).ready();
  await expect(board.status).toContainText("Turno: jugador 2");
  await expect.poll(() => board.colourAt("a1")).toBe("1,2,3");
  await expect(page.locator("html")).toHaveAttribute(
    "style",
    "--sinapsis-accent: #0a0; --sinapsis-cell: #010203;",
  );
  await page.goto("embed.html?rules=<b>x</b>&onclick=alert(1)");
  await expect(board.alert).toContainText("<b>x</b>");
  await expect(board.element).not.toHaveAttribute("onclick");
});

test("the example club page shows each of its boards", async ({ page }) => {
  await page.goto(pathToFileURL(resolve("examples/club.html")).href);
  await expect.poll(async () => (await heard(page, "ready")).length).toBe(4);
  await expect(page.getByRole("status").filter({ hasText: "Puedes ganar en" })).toHaveCount(2);
  await page.getByRole("button", { name: "Saltar" }).click();
  await expect(page.locator("output")).toHaveText("Tu marcador: 0 de 4. Fallos: 0. Pistas: 0.");
  expect(await heard(page, "error")).toEqual([]);
});

test("a page that is held up does not take its worker for dead", async ({ page }) => {
  await instrument(page);
  const board = await embed(page, 'rules="6x6-each-15-15-15" side="first"');
  await board.press("Analysis");
  await page.evaluate(async () => {
    for (const end = Date.now() + 3500; Date.now() < end; );
    await new Promise((resolve) => setTimeout(resolve, 200));
  });
  expect(await page.evaluate(() => counts.workers.length)).toBe(1);
});

test("a language that cannot be fetched is said to be missing, and the page keeps the one that it has", async ({
  page,
}) => {
  await site(page, "./#page=more");
  await page.route("**/site-*.js*", (route) => route.abort());
  await page.getByRole("radio", { name: "Français" }).click();
  await expect(page.getByRole("button", { name: "Réessayer" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "More" })).toBeVisible();
});

test("a language stays chosen while its words are on their way", async ({ page }) => {
  await site(page, "./#page=more");
  const held = [];
  await page.route("**/site-*.js*", (route) => held.push(route));
  await page.getByRole("radio", { name: "Français" }).click();
  await expect.poll(() => held.length).toBe(1);
  await expect(page.getByRole("radio", { name: "Français" })).toBeChecked();
  await held[0].continue();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Plus");
});

test("a site whose own script does not arrive says so", async ({ page }) => {
  await page.route("**/site-*.js", (route) => route.abort());
  await page.goto("./#lang=pt");
  await expect(page.getByRole("alert")).toContainText("Não foi possível carregar");
});

for (const [what, text, script] of [
  [
    "a hand-in",
    `http://localhost/#handin=${USED_DEVICE.handIn} http://localhost/#handin=${USED_DEVICE.handIn}`,
    "receive",
  ],
  ["a backup", '{"format":"sinapsis-backup","v":1,"entries":{}}', "actions"],
  ["a game", "b2 b3 d3", "import-text"],
]) {
  test(`${what} that is pasted, and whose script does not arrive, is not dropped in silence`, async ({
    page,
  }) => {
    await site(page);
    await page.route(`**/site-${script}-*.js`, (route) => route.abort());
    await transfer(page.locator("body"), "paste", text);
    await expect(page.locator(".notices")).toContainText("could not be loaded");
  });
}

test("the site draws a board before its engine arrives, and says so if that never does", async ({ page }) => {
  const held = [];
  await page.route("**/site-*.wasm", (route) => held.push(route));
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect(page.locator(".outline")).toBeVisible();
  await expect.poll(() => held.length).toBe(1);
  await held[0].abort();
  await expect(page.locator("[part=error]")).toContainText("Please reload the page");
  await expect(page.locator(".outline")).toHaveCount(0);
});
