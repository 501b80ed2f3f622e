// An article with boards, from the block editor and from the classic one.
import { packText } from "../../www/links/packed-text.ts";
import { Board, PHONE, transfer, WIN_IN_THREE } from "../browser/fixtures.mjs";
import { expect, insertBlock, logIn, newPost, publish, test } from "./fixtures.mjs";

const COMMENT = 'Is 1 < 2 & "b3" -- the <b>key</b>? :) [sinapsis] ...';
const STUDY = `[Event "Club's final"]\n[First "Ana"]\n\nb2 b3 {${COMMENT} [%cal Gb3d3]} d3 (a3 a1) d1 *`;
const boardsOf = (page) => page.locator("sinapsis-game");
const nth = (page, index) => new Board(page, `sinapsis-game >> nth=${index}`);

async function authorOn(device) {
  const page = await device();
  await logIn(page, "author");
  return page;
}

test("an author with no right to raw HTML publishes each kind of board, by paste", async ({ device }) => {
  const page = await authorOn(device);
  const link = `https://club.example/#study=${await packText(STUDY)}&mode=replay&tile=1`;
  const paste = (text) => page.locator(".is-selected").getByLabel("Link, study or moves").fill(text);
  await newPost(page, "The final");
  await page.keyboard.press("Enter");
  await transfer(page.locator("p.is-selected"), "paste", link);
  await expect(nth(page, 0).element.locator("[part=comment]")).toContainText(COMMENT);
  await insertBlock(page, "Sinapsis: Game");
  await expect(nth(page, 1).element.locator("[data-cell=a1]")).toBeVisible();
  await insertBlock(page, "Sinapsis: Daily puzzle");
  await insertBlock(page, "Sinapsis: Puzzle or set");
  await paste("c-12, c-13");
  await insertBlock(page, "Sinapsis: Diagram");
  await paste("b2 b3 z9");
  await expect(nth(page, 4).alert).toContainText("z9");
  await paste("faisca: f3 c3 c1");
  await insertBlock(page, "Sinapsis: Annotated game");
  await paste(STUDY);
  await page.evaluate(() => wp.data.dispatch("core/edit-post").openGeneralSidebar("edit-post/block"));
  await page.getByLabel("Opens on tile").fill("1");
  const address = await publish(page);
  await page.reload();
  await expect(boardsOf(page)).toHaveCount(6);

  const reader = await device(PHONE);
  await reader.goto(address);
  for (const index of [0, 5]) {
    await expect(nth(reader, index).element.locator("[part=comment]")).toContainText(COMMENT);
    await expect(nth(reader, index).element.locator("[part=heading]")).toContainText("Club's final");
  }
  await nth(reader, 1).playOut();
  await expect(nth(reader, 2).status).toContainText("Find the win");
  await expect(nth(reader, 3).element).toContainText("Puzzle 1 of 2");
  await nth(reader, 4).holds("faisca: f3 c3 c1");
  expect(await reader.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await (await reader.request.get("?feed=rss2")).text()).toContain("See the board on the site");
});

test("shortcodes survive the classic editor", async ({ device }) => {
  const page = await authorOn(device);
  const link = `https://club.example/#study=${await packText(STUDY)}&mode=diagram&tile=1`;
  await newPost(page, "Classic");
  await page.evaluate(() =>
    wp.data.dispatch("core/block-editor").insertBlock(wp.blocks.createBlock("core/freeform")),
  );
  await page.locator(".mce-content-body").click();
  for (const line of [
    '[sinapsis rules="faisca" opponent="human"]',
    `[sinapsis moves="${link}"]`,
    `[sinapsis mode=puzzle moves='${WIN_IN_THREE}' onclick="alert(1)" /]`,
  ]) {
    await page.keyboard.insertText(line.replace(/(?<!\/)]$/, " /]"));
    await page.keyboard.press("Enter");
  }
  for (const line of `[sinapsis tile="1"]${STUDY.replace("[sinapsis] ", "")}[/sinapsis]`.split("\n")) {
    await page.keyboard.insertText(line);
    await page.keyboard.press("Shift+Enter");
  }
  await page.getByRole("textbox", { name: "Add title" }).click();
  const address = await publish(page);
  await page.goto(address);
  await nth(page, 0).holds("faisca:");
  await expect(nth(page, 1).element.locator("[part=comment]")).toContainText(COMMENT);
  await expect(nth(page, 2).status).toContainText("win in 3 tiles");
  await expect(page.locator("[onclick]")).toHaveCount(0);
  await expect(nth(page, 3).element.locator("[part=comment]")).toContainText(
    COMMENT.replace("[sinapsis] ", ""),
  );
});

test("boards take the theme and the language, the settings change them, and other pages load nothing", async ({
  device,
  wordpress,
}) => {
  const address = wordpress.php(
    'get_permalink(wp_insert_post(["post_title" => "Play", "post_content" => "[sinapsis]", "post_status" => "publish"]))',
  );
  const page = await device({ colorScheme: "dark" });
  const board = new Board(page);
  const styleOf = (locator) =>
    locator.evaluate((node) =>
      ["color", "backgroundColor", "fontFamily"].map((name) => getComputedStyle(node)[name]),
    );
  const isLikeTheme = async () =>
    expect
      .poll(() => styleOf(board.element.locator("[part=card]")))
      .toEqual(await styleOf(page.locator("body")));
  await page.goto(address);
  await isLikeTheme();

  // This classic theme has a dark mode of its own, and sets no `color-scheme`.
  wordpress.php(
    '[switch_theme("twentytwentyone"), set_theme_mod("respect_user_color_preference", true), update_option("WPLANG", "es_ES")]',
  );
  await page.reload();
  await expect(page.locator("body")).toHaveClass(/is-dark-theme/);
  await isLikeTheme();
  await page.locator("#dark-mode-toggler").click();
  await expect(page.locator("body")).not.toHaveClass(/is-dark-theme/);
  await isLikeTheme();
  await expect(board.button("Pista")).toBeVisible();
  expect(await (await page.request.get("?page_id=2")).text()).not.toMatch(/sinapsis/i);

  await logIn(page);
  await page.goto("wp-admin/options-general.php?page=sinapsis");
  await page.getByLabel("Idioma").selectOption("Français");
  await page.locator("tr:has(#sinapsis-cell) .wp-color-result").click();
  await page.locator("#sinapsis-cell").fill("#010203");
  await page.locator("#submit").click();
  await page.goto(address);
  await expect(board.button("Indice")).toBeVisible();
  await board.cell("a1").scrollIntoViewIfNeeded();
  await expect
    .poll(() => board.element.evaluate((node) => node.style.getPropertyValue("--sinapsis-cell")))
    .toBe("#010203");
  wordpress.php(
    '[switch_theme("twentytwentythree"), update_option("WPLANG", ""), delete_option("sinapsis_settings")]',
  );
});
