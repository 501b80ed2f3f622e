// A link that the site makes, in the place of a board's moves.

import assert from "node:assert/strict";
import { test } from "vitest";
import { findPuzzle } from "../../pkg/sinapsis.js";
import { readWithLink } from "../../www/element/attributes.ts";
import { openMode } from "../../www/element/open-mode.ts";
import { isLink, readBoardLink } from "../../www/links/board-link.ts";
import { packText } from "../../www/links/packed-text.ts";
import { packSet } from "../../www/site/model/homework/set-link.ts";
import { toFragment } from "../../www/site/model/links/routes.ts";

const linkTo = (route) => `https://club.example/sinapsis/${toFragment(route)}`;
const configOf = async (text, attributes = {}) =>
  readWithLink((name) => attributes[name], await readBoardLink(text)).config;

test("a link is told from a game that holds one in a comment", () => {
  const link = linkTo({ game: "classic: b2 b3" });
  for (const text of [link, `Look: ${link} (good)`, "#puzzle=c-1", link.replace("#", "%23")])
    assert.ok(isLink(text), text);
  for (const text of ["", "b2 b3", `b2 b3 {${link}}`, `# from ${link}\nb2 b3`])
    assert.ok(!isLink(text), text);
});

test("a game is for two people unless the link or the tag names an opponent", async () => {
  const link = linkTo({ game: "faisca: f3 c3", lang: "fr", theme: "dark" });
  const config = await configOf(link);
  assert.deepEqual(
    [config.mode, config.moves, config.opponent, config.theme],
    ["play", "faisca: f3 c3", "human", "auto"],
  );
  assert.equal((await configOf(`${link}&opponent=4`.replaceAll("&", "&amp;"))).opponent, 4);
  assert.equal((await configOf(link, { opponent: "3" })).opponent, 3);
});

test("a study opens in its mode, part, line and tile, even if a mail program has wrapped it", async () => {
  const study = await packText('[Event "One"]\na1 a2 *\n\n[Event "Two"]\nb2 b3 d3 (a3 a1) *');
  const link = linkTo({ study, part: "2", line: "0-1", tile: "2" });
  for (const text of [link, `${link.slice(0, 60)}\n> ${link.slice(60)}`]) {
    const config = await configOf(text);
    assert.deepEqual([config.mode, openMode(config).position.record], ["replay", "classic: b2 b3 a3"]);
  }
  assert.equal(
    openMode(await configOf(link, { mode: "diagram", tile: "1" })).position.record,
    "classic: b2 b3",
  );
});

test("a coach's set keeps its order and its ban on hints, and leaves out its tasks", async () => {
  const own = findPuzzle("c-20").record;
  const items = [{ key: "c-10" }, { key: "win-classic-3" }, { key: "x", study: own }];
  const config = await configOf(
    linkTo({ set: await packSet({ id: "a", title: "", items, desk: "A".repeat(43) }) }),
  );
  assert.deepEqual(config.hide, ["hints"]);
  assert.deepEqual(
    openMode(config).puzzles.map(({ start }) => start.record),
    [findPuzzle("c-10").record, own],
  );
  assert.equal(openMode(await configOf(linkTo({ puzzle: "c-1 c-2 c-3" }))).puzzles.length, 3);
});

test("a link that is cut, or is to no board, says so", async () => {
  const cut = linkTo({ study: await packText("b2 b3") }).slice(0, -3);
  await assert.rejects(readBoardLink(cut), { code: "link-cut" });
  for (const route of [{ page: "learn", rules: "faisca" }, { live: "CDFHJK" }])
    await assert.rejects(readBoardLink(linkTo(route)), { code: "link-no-board" });
});
