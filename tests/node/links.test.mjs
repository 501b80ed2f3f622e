// Links as browsers, mail and chat programs leave them.

import assert from "node:assert/strict";
import { test } from "vitest";
import { parseFragment } from "../../www/links/fragment.ts";
import { readLink } from "../../www/site/model/links/game-links.ts";
import { findLink } from "../../www/site/model/links/pasted-links.ts";
import { toFragment } from "../../www/site/model/links/routes.ts";
import { NO_TILE } from "../games.mjs";

const SITE = "https://club.example/sinapsis/";
const recordOf = (params) => readLink(params).position?.record;
const pasted = (text) => recordOf(findLink(text).link);
const linkTo = (game, rest = {}) => SITE + toFragment({ game, ...rest });

test("a link opens however it was encoded again", () => {
  for (const hash of ["#puzzle%3Dc-12", "#puzzle%253Dc-12", "#PUZZLE=c-12"])
    assert.deepEqual(parseFragment(hash), { puzzle: "c-12" });
  const written = toFragment({ game: "classic: b2 b3", mode: "replay" }).slice(1);
  for (const hash of [
    encodeURIComponent(written),
    encodeURIComponent(encodeURIComponent(written)),
    written.replace("&", "&amp;"),
    written.replace("&", "&amp;amp;"),
    "game=classic:+b2+b3&mode=replay",
  ])
    assert.deepEqual(parseFragment(`#${hash}`), { game: "classic: b2 b3", mode: "replay" }, hash);
});

test("a closing mark of any script is no part of a link", () => {
  for (const mark of [...`.,;!?)]>"'»”’…。、！）」』】》؟،।*_🙂`, ").", "\u200f", "❤️", "\u00a0»"]) {
    for (const end of [mark, encodeURIComponent(mark)]) {
      assert.deepEqual(parseFragment(`#puzzle=c-12${end}`), { puzzle: "c-12" }, mark);
      assert.equal(recordOf(parseFragment(`#game=b2%20b3${end}`)), "classic: b2 b3", mark);
    }
    assert.equal(pasted(`Mira ${linkTo("b2 b3")}${mark} d3`), "classic: b2 b3", mark);
  }
});

test("a link that a mail program wrapped anywhere in its fragment opens whole", () => {
  const link = linkTo(NO_TILE, { hide: "undo hints", match: "abcdefgh12345" });
  const whole = findLink(link).link;
  for (let at = link.indexOf("#") + 1; at < link.length; at++) {
    for (const gap of ["\n", "\r\n", " \r\n> > "])
      assert.deepEqual(
        findLink(`Hola:\n${link.slice(0, at)}${gap}${link.slice(at)}\nd3 gracias`)?.link,
        whole,
        `${at}`,
      );
  }
  assert.deepEqual(findLink(link.replace(/.{30}/g, "$&\n")).link, whole);
});

test("words after a link add no move", () => {
  for (const after of [
    " d3 is my idea",
    "\nd3 is my idea",
    "\nd3",
    "\n\nb4 d4",
    "\nthanks",
    "\n100% sure",
    "\n50%de acuerdo",
  ])
    assert.equal(pasted(`${linkTo("classic: b2 b3")}${after}`), "classic: b2 b3", after);
});

test("a link whose spaces were decoded keeps its cells", () => {
  assert.equal(pasted(`${SITE}#lang=en&game=classic: b2 b3.`), "classic: b2 b3");
  assert.deepEqual(findLink(`${SITE}#game=faísca: f3 c3&mode=replay ok`).link, {
    game: "faísca: f3 c3",
    mode: "replay",
  });
});

test("of two links to one game the later is taken, whichever is quoted", () => {
  const [early, late] = [linkTo("b2 b3"), linkTo("b2 b3 d3")];
  for (const text of [`${early}\n${late}`, `${late}\n\n> ${early}`])
    assert.deepEqual([pasted(text), findLink(text).hasOthers], ["classic: b2 b3 d3", false]);
  assert.equal(findLink(`${early} ${linkTo("a1 a2")}`).hasOthers, true);
});

test("a record's comment, a hashtag and a failed formula are no links", () => {
  for (const text of [`# from ${linkTo("a1 a2")}\nb2 b3`, "#sinapsis b2 b3", "1;b2;#REF!", "#game\nb2 b3"])
    assert.equal(findLink(text), null, text);
});
