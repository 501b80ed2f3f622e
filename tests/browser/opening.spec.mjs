// Games that arrive as links, pastes and files.
import { truncateSync, writeFileSync } from "node:fs";
import { expect, linkTo, site, test, transfer } from "./fixtures.mjs";

test("a link pasted into an open tab opens, and the game in progress can be resumed", async ({ page }) => {
  const board = await site(page, "./#opponent=human");
  await board.click("a1", "a2");
  await site(page, linkTo("faisca: f3 c3", "&unknown=1"));
  await board.holds("faisca: f3 c3");
  expect(await board.seat()).toBeNull();
  await site(page, "./#page=history");
  await page.getByRole("button", { name: /^Sinapsis.*Resume/ }).click();
  await board.holds("classic: a1 a2");
});

for (const hash of ["classic%3A%20b2%20b3).", "classic%3A%20b2%20b3」"]) {
  test(`a link that a chat program left as ${hash} opens`, async ({ page }) => {
    await (await site(page, `./#game=${hash}`)).holds("classic: b2 b3");
  });
}

test("a damaged link names the wrong move, in the player's language, and offers those before it", async ({
  page,
}) => {
  const board = await site(page, linkTo("b2 b3 d3 a1 a2", "&lang=es"));
  await expect(page.getByRole("alert")).toHaveText(/Jugada 3, «a1»: esa casilla no está a 1, 2 o 3 pasos/);
  await page.getByRole("link", { name: "Abrir las 2 jugadas anteriores" }).click();
  await board.holds("classic: b2 b3 d3");
  for (const hash of ["rules=%3Cb%3E", "opponent=9", "puzzle=none", "game=%E0%A4%A"]) {
    await site(page, `./#${hash}`);
    await expect(page.getByRole("heading", { name: "Este enlace está dañado" })).toBeVisible();
    await page.getByRole("link", { name: "Volver a mi partida" }).click();
    await board.holds("classic: b2 b3 d3");
  }
});

const SHEET = "Torneio de Natal – 5.º ano\r\nFaísca\r\n1;“f3”;“c3”\r\n2;c3;c1\r\n;;\r\n";
const LATIN = SHEET.replace("–", "\x96").replaceAll("“", "\x93").replaceAll("”", "\x94");
for (const [name, buffer] of Object.entries({
  "UTF-8": Buffer.from(`\ufeff${SHEET}`),
  "UTF-16": Buffer.from(`\ufeff${SHEET}`, "utf16le"),
  "big-endian UTF-16": Buffer.from(`\ufeff${SHEET}`, "utf16le").swap16(),
  "Windows-1252": Buffer.from(LATIN, "latin1"),
})) {
  test(`a spreadsheet saved as ${name} opens`, async ({ page }) => {
    const board = await site(page, "./#page=open");
    await page.getByLabel("Open a file").setInputFiles({ name: "jogo.csv", mimeType: "text/csv", buffer });
    await board.holds("faisca: f3 c3 c1");
  });
}

test("a pasted record that is wrong stays, with its move selected, and can be mended", async ({ page }) => {
  const board = await site(page, "./#page=open");
  const field = page.getByRole("textbox");
  await field.fill("Final\nf3 c3\nc1 f2");
  await page.getByRole("radio", { name: "Faísca" }).check();
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("Move 3, line 3, “f2”");
  await expect(field).toBeFocused();
  await page.keyboard.type("f1");
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await board.holds("faisca: f3 c3 c1 f1");
});

test("a file can be dropped on any page, and one that is no record is refused with its cause", async ({
  page,
}) => {
  const board = await site(page, "./#opponent=human");
  const drop = (text, times = 1) =>
    page.evaluate(
      ([part, count]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([part.repeat(count)], "game.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [text, times],
    );
  await drop("1. b2-b3 2. b3-d3");
  await board.holds("classic: b2 b3 d3");
  await drop("");
  await expect(page.locator(".notices")).toContainText("there is no game in it");
  await page.getByRole("link", { name: "Sinapsis" }).dragTo(board.status);
  await board.click("d1");
  await board.holds("classic: b2 b3 d3 d1");
  await expect(board.button("Send your move")).toBeHidden();
  await drop("PK\x03\x04\0\0\0\0");
  await expect(page.locator(".notices")).toContainText("“game.txt” is not a text file");
  await drop("b2 b3 ", 200_000);
  await expect(page.getByRole("alert")).toContainText(/the limit/);
});

for (const text of [
  "Your move: https://club.example/#game=classic%3A%20b2%20b3 thanks",
  "#game=b2%20b3",
  "https://club.example/#game=classic%3A%20b2\n%20b3\nd3 is next",
]) {
  test(`the message ${JSON.stringify(text)} can be pasted as a game`, async ({ page }) => {
    const board = await site(page, "./#page=open");
    await page.getByRole("textbox").fill(text);
    await page.getByRole("button", { name: "Open", exact: true }).click();
    await board.holds("classic: b2 b3");
  });
}

test("a game can be pasted on any page, while a field keeps what is pasted into it", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  const board = await site(page, "./#page=more");
  await page.evaluate(() => navigator.clipboard.writeText("faisca: f3 c3"));
  const name = page.getByLabel("A new name");
  await name.press("ControlOrMeta+V");
  await expect(name).toHaveValue("faisca: f3 c3");
  await page.getByRole("button", { name: "Save a backup" }).press("ControlOrMeta+V");
  await board.holds("faisca: f3 c3");
});

test("a stray paste that holds no move leaves the game and the page alone", async ({ page }) => {
  const board = await site(page, linkTo("b2 b3"));
  for (const text of ["Faísca", "classic:", "see you at five", "https://club.example/#rules=faisca"]) {
    await transfer(page.locator("body"), "paste", text);
    await expect(page.locator(".notices p")).toHaveText(/holds no move/);
    await page.locator(".notices").getByRole("button").click();
    expect(await board.record()).toBe("classic: b2 b3");
  }
});

test("what is dropped on Open a game is read by the rule set chosen there", async ({ page }) => {
  for (const isFile of [false, true]) {
    const board = await site(page, linkTo("b2 b3"));
    await site(page, "./#page=open");
    await page.getByRole("radio", { name: "Faísca" }).check();
    await transfer(page.locator("body"), "drop", "a1 a4 d4", isFile);
    await board.holds("faisca: a1 a4 d4");
  }
});

test("the cell at fault is the one selected, whatever the file's line ends and letters", async ({ page }) => {
  await site(page, "./#page=open");
  await transfer(page.locator("body"), "drop", "🏆 Faísca\r\nb2 b3 b2 c2 b2", true);
  const selected = () =>
    page
      .getByRole("textbox")
      .evaluate(({ value, selectionStart, selectionEnd }) => [
        value.slice(selectionStart, selectionEnd),
        value.slice(selectionEnd),
      ]);
  await expect.poll(selected).toEqual(["b2", " c2 b2"]);
});

test("a file that is too large, or in UTF-16 with no mark, is refused with its own cause", async ({
  page,
}) => {
  await site(page, "./#page=open");
  for (const [buffer, cause] of [
    [Buffer.alloc(21e6, " "), "limit of 20 MB"],
    [Buffer.from(SHEET, "utf16le"), "in UTF-8"],
  ]) {
    await page.getByLabel("Open a file").setInputFiles({ name: "big.json", mimeType: "text/plain", buffer });
    await expect(page.locator(".notices")).toContainText(cause);
  }
});

test("a backup past its own limit is refused", async ({ page }, info) => {
  const file = info.outputPath("backup.json");
  writeFileSync(file, '{"format":"sinapsis-backup"');
  truncateSync(file, 250e6 + 1);
  await site(page, "./#page=open");
  await page.getByLabel("Open a file").setInputFiles(file);
  await expect(page.locator(".notices")).toContainText("limit of 250 MB");
});
