// Runs the docs' scripts and records, and follows their links.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { Game } from "sinapsis/engine";
import { it } from "vitest";
import { EXAMPLES } from "../examples.mjs";

for (const [docs, { scripts, records, mistakes }] of Object.entries(EXAMPLES)) {
  it(`${docs}: the scripts run, and each result that they show is true`, async () => {
    assert.ok(scripts.length >= 5);
    for (const script of scripts) {
      const source = script
        .replace(/"(sinapsis\/\w+)"/, (_, name) => JSON.stringify(import.meta.resolve(name)))
        .replace(/^(.+); \/\/ → (.+)$/gm, "assert.deepEqual($1, $2); checked++;");
      const module = `import assert from "node:assert/strict"; export let checked = 0;\n${source}`;
      const { checked } = await import(`data:text/javascript,${encodeURIComponent(module)}`);
      assert.equal(checked, script.split("→").length - 1, script);
    }
  });

  it(`${docs}: texts give the records beside them, and mistakes the codes`, () => {
    assert.ok(records.length >= 5 && mistakes.length >= 5);
    for (const [written, record] of records) assert.equal(String(Game.parse(written)), record);
    for (const [code, written] of mistakes) assert.throws(() => Game.parse(written), { code }, written);
  });
}

const proseOf = (url) => readFileSync(url, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them from the headings. */
const anchorsOf = (url) =>
  [...proseOf(url).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

it("each link in the docs leads to a file and a heading that exist, and the README lists every page", () => {
  const root = new URL("../../", import.meta.url);
  const pages = ["", "docs/"].flatMap((folder) =>
    readdirSync(new URL(folder, root))
      .filter((name) => name.endsWith(".md"))
      .map((name) => folder + name),
  );
  const links = pages.flatMap((page) =>
    [...proseOf(new URL(page, root)).matchAll(/(?:\]\(|<img src=")(?!https:)([^)"]+)/g)].map(([, to]) => ({
      page,
      to,
    })),
  );
  assert.ok(links.length > 100);
  const isBroken = ({ page, to }) => {
    const url = new URL(to, new URL(page, root));
    return !existsSync(url) || (url.hash && !anchorsOf(url).includes(decodeURIComponent(url.hash.slice(1))));
  };
  assert.deepEqual(links.filter(isBroken), []);
  const isListed = (name) => links.some(({ page, to }) => page === "README.md" && to === name);
  assert.deepEqual(
    pages.filter((name) => !isListed(name)),
    ["README.md"],
  );
});
