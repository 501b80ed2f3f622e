import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import {
  Board,
  expect,
  expectAccessible,
  linkTo,
  NO_TILE,
  site,
  THROWN,
  test,
  WIN_IN_THREE,
} from "./fixtures.mjs";

const linkIn = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();

function pixelsOf(page, png) {
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return {
      width: image.width,
      height: image.height,
      data: context.getImageData(0, 0, image.width, image.height).data,
    };
  }, png.toString("base64"));
}

test("two browser profiles finish a game by link, and each keeps it once", async ({
  page,
  browser,
  baseURL,
}) => {
  const other = await browser.newPage({ baseURL });
  const [first, ...cells] = NO_TILE.split(" ").slice(1);
  await (await site(page, "./#opponent=human")).click(first);
  let link;
  for (const [turn, cell] of cells.entries()) {
    const player = [page, other][turn % 2];
    const board = link ? await site(player, link) : new Board(player);
    await board.click(cell);
    await player.getByRole("button", { name: turn === 0 ? "Share" : "Send your move", exact: true }).click();
    link = await linkIn(player);
    expect(link).toMatch(/^\S+\w$/);
    await player.getByRole("button", { name: "Copy" }).first().click();
    await expect(player.getByRole("button", { name: "Copied" })).toBeVisible();
    await player.keyboard.press("Escape");
  }
  await expect((await site(other, link)).status).toContainText("Your rival wins");
  for (const [player, outcome] of [
    [page, /Player 1.*Won/],
    [other, /Player 2.*Lost/],
  ]) {
    await site(player, "./#page=history");
    await expect(player.getByRole("listitem")).toHaveText([outcome]);
  }
  await other.close();
});

test("the link is copied, handed to the system's sheet, and decodes from its QR code", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async (shared) => Object.assign(window, { shared });
  });
  await site(page, linkTo(THROWN, "&mode=replay&theme=dark"));
  await page.getByRole("button", { name: "Share" }).click();
  await expectAccessible(page);
  const link = await linkIn(page);
  expect(link).toContain(`#game=${encodeURIComponent(THROWN)}&mode=replay`);
  const { data, width, height } = await pixelsOf(
    page,
    await page.getByRole("img", { name: /QR/ }).screenshot(),
  );
  expect(jsQR(data, width, height)?.data).toBe(link);
  await page.getByRole("button", { name: "Copy" }).first().click();
  await page.getByRole("button", { name: /Send with/ }).click();
  expect(await page.evaluate(async () => [await navigator.clipboard.readText(), shared.url])).toEqual([
    link,
    link,
  ]);
});

test("a position goes out as a puzzle, as text and as a picture", async ({ page }) => {
  const board = await site(page, linkTo(WIN_IN_THREE));
  await board.press("Share");
  const save = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name }).click(),
    ]);
    return readFileSync(await download.path());
  };
  expect(String(await save("Text file"))).toBe(`${WIN_IN_THREE}\n`);
  const { data, width } = await pixelsOf(page, await save("Picture"));
  const colourAt = (x, y) => String(data.slice(4 * (y * width + x)).slice(0, 3));
  // The head of tile 1, on a1, and the empty d1.
  expect([colourAt(190, 880), colourAt(920, 920)]).toEqual(["33,64,95", "248,241,224"]);
  await page.getByRole("radio", { name: "As a puzzle" }).check();
  await site(page, await linkIn(page));
  await expect(board.status).toContainText("You can win in 3 tiles");
});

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

for (const hash of [
  "classic%3A%20b2%20b3).",
  "classic%253A%2520b2%2520b3",
  "classic:+b2+b3&amp;opponent=human",
  "B2,B3",
]) {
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
    await page.getByLabel("Choose a file").setInputFiles({ name: "jogo.csv", mimeType: "text/csv", buffer });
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
  await drop("b2 b3 ", 20_000);
  await expect(page.getByRole("alert")).toContainText("longer than the limit");
});

for (const text of [
  "Your move: https://club.example/#game=classic%3A%20b2%20b3 thanks",
  "https://club.example/#lang=en&game=classic: b2 b3.",
  "#game=b2%20b3",
  "https://club.example/#moves=b2%20b3",
]) {
  test(`the message “${text}” can be pasted as a game`, async ({ page }) => {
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
  await page.getByRole("button", { name: "Export" }).press("ControlOrMeta+V");
  await board.holds("faisca: f3 c3");
});

test("whoever shares a lost position as a puzzle is told", async ({ page }) => {
  const board = await site(page, linkTo(`${WIN_IN_THREE} b4`));
  await board.press("Share");
  await page.getByRole("radio", { name: "As a puzzle" }).check();
  await expect(page.getByRole("dialog")).toContainText("this is no puzzle");
});
