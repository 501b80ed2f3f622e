// The compact link of a study, as mail and chat programs leave it.

import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { test } from "vitest";
import { MAX_TEXT_BYTES, packText, unpackText } from "../../www/links/packed-text.ts";
import { findLink } from "../../www/site/model/links/pasted-links.ts";
import { toFragment } from "../../www/site/model/links/routes.ts";
import { seeded } from "../seeded.mjs";

const SITE = "https://club.example/sinapsis/";
const STUDY = `[Event "100%25 “Inês” & <Rui> 🙂"]\nclassic: {a+b=c\n# #game=a1} b2 b3 d3! (a3? a1) d1 (d4!)`;
const packed = await packText(STUDY);
const link = SITE + toFragment({ study: packed, mode: "replay", tile: "2" });

const noise = (length, below) => Array.from({ length }, () => String.fromCharCode(33 + below(94))).join("");
const outcome = (value) => unpackText(value).catch(({ code }) => code);

/** Version 1 as docs/links.md gives it, written by another compressor. */
function packByHand(bytes) {
  const base64 = deflateSync(bytes).toString("base64").replaceAll("=", "");
  return `1${base64.replaceAll("Z", "Zc").replaceAll("+", "Za").replaceAll("/", "Zb")}Zz`;
}

test("any text comes back whole from a value of letters and digits", async () => {
  const below = seeded(14);
  for (const text of [STUDY, "", ...Array.from({ length: 30 }, (_, i) => noise(i * i * 7, below))]) {
    const value = await packText(text);
    assert.match(value, /^1[A-Za-z\d]+$/);
    assert.equal(await unpackText(value), text);
    assert.equal(await unpackText(packByHand(text)), text);
  }
});

test("a value that is cut anywhere says so, and one that is changed never gives another study", async () => {
  for (let at = 0; at < packed.length; at++) {
    assert.equal(await outcome(packed.slice(0, at)), "link-cut");
    for (const letter of ["", packed[at] === "Q" ? "7" : "Q"]) {
      const read = await outcome(packed.slice(0, at) + letter + packed.slice(at + 1));
      assert.ok([STUDY, "link-cut", "link-damaged", "link-newer"].includes(read), `${at}: ${read}`);
    }
  }
  assert.equal(await outcome(packed.slice(0, 40) + packed.slice(60)), "link-damaged");
  assert.equal(await outcome(packByHand(Buffer.from([0x62, 0xff]))), "link-damaged");
  assert.equal(await outcome(`2${packed.slice(1)}`), "link-newer");
});

test("a value that unpacks past the limit is refused before its end is read", async () => {
  const full = " ".repeat(MAX_TEXT_BYTES);
  assert.equal(await outcome(await packText(full)), full);
  assert.equal(await outcome(packByHand(`${full} `)), "link-too-long");
  await assert.rejects(packText(`${full} `), { code: "link-too-long" });
  // Its checksum is wrong, which only a reader that went on to the end would find.
  const bomb = packByHand(Buffer.alloc(40 * MAX_TEXT_BYTES));
  assert.equal(await outcome(`${bomb.slice(0, -8)}AAAAAAZz`), "link-too-long");
});

test("the link outlives closing marks, a second encoding, and wrapping anywhere", () => {
  const whole = { study: packed, mode: "replay", tile: "2" };
  for (const mark of [")", "!", ".", "»", "_"])
    assert.deepEqual(findLink(`(${SITE}#study=${packed}${mark} b2 b3`).link, { study: packed });
  assert.deepEqual(findLink(encodeURIComponent(encodeURIComponent(link)).replace("%2523", "#")).link, whole);
  for (let at = link.indexOf("#") + 1; at < link.length; at++) {
    for (const gap of ["\n", " \r\n> > "]) {
      const message = `Hola:\n${link.slice(0, at)}${gap}${link.slice(at)}\ngracias`;
      assert.deepEqual(findLink(message), { link: whole, hasOthers: false }, `${at}`);
    }
  }
});

test("a long link is found in a message, and a cut one is not mended by the words after it", async () => {
  const long = await packText(noise(100_000, seeded(2)));
  const mail = `${SITE}#study=${long}`.replace(/.{72}/g, "$&\n> ");
  assert.deepEqual(findLink(`${mail}\n\n${link}`), { link: { study: long }, hasOthers: true });
  const { study } = findLink(`${SITE}#study=${packed.slice(0, 50)}\nSee you`).link;
  assert.equal(await outcome(study), "link-cut");
});
