// Tags as WordPress, Word and Google Sites leave them.
import { embed, expect, heard, SCRIPT, test, visit, WIN_IN_THREE } from "./fixtures.mjs";

const GAME = "classic: b2 b3 d3";

for (const [damage, attributes, record = GAME] of [
  ["Word's quotes", "mode=“replay” moves=“b2 b3 d3”"],
  ["Word's single quotes", "mode=‘replay’ moves=‘b2 b3 d3’"],
  ["closing quotes on both sides, and a prime", "moves=”b2 b3 d3″ mode=”replay”"],
  ["WordPress's entities", "mode=&#8221;replay&#8221; moves=&#8221;b2 b3 d3&#8243;"],
  ["named entities", "moves=&ldquo;b2 b3 d3&rdquo; mode=&ldquo;replay&rdquo;"],
  ["hexadecimal entities", "moves=&#x201C;b2 b3 d3&#x201D; mode=replay"],
  ["escaped straight quotes", "moves=&quot;b2 b3 d3&quot; mode=&quot;replay&quot;"],
  ["WordPress in French", "mode=&nbsp;&raquo;replay&nbsp;&raquo; moves=&nbsp;&raquo;b2 b3 d3&Prime;"],
  ["Word in French", "mode=«\u00a0replay\u00a0» moves=«&nbsp;b2 b3 d3&nbsp;»"],
  ["German quotes", "mode=„replay“ moves=„b2 b3 d3“"],
  ["one curled quote and one straight", 'mode=“replay" moves=“b2 b3 d3"'],
  ["curled quotes that a sanitiser has quoted", 'mode="“replay”" moves="“b2" b3="" d3”=""'],
  ["curled quotes before a bare attribute", "mode=“replay” moves=“b2 b3 d3” data-shown"],
  ["curled quotes around words that repeat", "mode=“replay” moves=“classic: 1. b2 b3 2. b3 d3”"],
  ["a multiplication sign", "mode=”replay” rules=”5&#215;5-shared-4-4-4″", "5x5-shared-4-4-4:"],
  ["breaks", 'mode="replay" moves="b2<br>b3<BR />\nd3"'],
  ["escaped breaks", 'mode="replay" moves="b2&lt;br&gt;b3&lt;br/&gt;d3"'],
  ["paragraphs", 'mode="replay" moves="b2</p>\n<p class=MsoNormal>b3</div><div>d3"'],
  ["no-break spaces in a value", 'mode="replay&nbsp;" moves="b2&nbsp;b3\u00a0d3"&nbsp;'],
  ["a quoted title", 'mode="replay" moves="“Spring” final\nb2 b3 d3" data-shown'],
  ["odd text in the page's own attributes", 'title="“Hi&nbsp;x=1" mode="replay" moves="b2 b3 d3"'],
]) {
  test(`it reads a tag with ${damage}`, async ({ page }) => {
    const board = await embed(page, attributes);
    expect(await heard(page, "error")).toEqual([]);
    expect(await board.record()).toBe(record);
    await expect(board.element.getByRole("slider")).toBeVisible();
  });
}

test("a puzzle in curled quotes can be played, without the aids that it hides", async ({ page }) => {
  const board = await embed(page, `mode=“puzzle” hide=“hints targets” moves=“${WIN_IN_THREE}”`);
  await expect(board.status).toContainText("Find the win");
  await expect(board.button("Hint")).toHaveCount(0);
  expect(await board.targets()).toEqual([]);
});

const [NO_BREAK, BROKEN] = ["a no-break space", "the tag is broken"];

for (const [attributes, cause, place] of [
  ['mode="replay"&nbsp;moves="b2 b3"', NO_BREAK, "␣moves=b2 b3"],
  ['mode="replay" \u00a0moves="b2 b3"', NO_BREAK, "␣moves=b2 b3"],
  ["mode=“replay”&nbsp;moves=“b2 b3”", NO_BREAK, "␣moves="],
  ['mode="replay"<br />\nmoves="b2 b3"', BROKEN, "<br"],
  // The parser drops the second », as an attribute that is repeated.
  ["mode=« replay » moves=« b2 b3 »", BROKEN, "moves=«"],
  ["moves=“b2 b3<br>d3”", BROKEN, "moves=“b2"],
  ['moves=“b2 b3 mode="replay"', BROKEN, "moves=“b2"],
]) {
  test(`it says what is wrong with ${JSON.stringify(attributes)}`, async ({ page }) => {
    const board = await embed(page, attributes);
    await expect(board.alert).toContainText(cause);
    await expect(board.alert).toContainText(place);
    expect((await heard(page, "error"))[0].code).toBe("bad-option");
  });
}

for (const [gap, cause] of [
  ["&nbsp;", NO_BREAK],
  ["\u00a0", NO_BREAK],
  ["<br />", BROKEN],
]) {
  for (const where of ["before", "after"]) {
    test(`it explains ${encodeURI(gap)} after the tag's name, with the script ${where} it`, async ({
      page,
    }) => {
      const tag = `<sinapsis-game${gap}mode="replay"></sinapsis-game>`;
      await visit(page, where === "before" ? SCRIPT + tag : tag + SCRIPT);
      await expect(page.getByRole("alert")).toContainText(cause);
    });
  }
}
