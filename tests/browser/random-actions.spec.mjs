import { embed, expect, NO_TILE, test, WIN_IN_THREE } from "./fixtures.mjs";

test.use({ reducedMotion: "no-preference" });

const VALUES = {
  rules: ["classic", "faisca", "3x3-shared-4-4-0", "6x6-each-15-15-15", "nonsense", null],
  moves: ["b2 b3", WIN_IN_THREE, NO_TILE, "b2 oops", null, null, null],
  mode: ["play", "play", "puzzle", "replay", "diagram", "?", null],
  opponent: ["1", "3", "6", "human", "0", null],
  side: ["first", "second", "lot", null],
  hide: ["targets undo", "hints settings", "x", null],
  puzzle: ["daily", "none", null],
  lang: ["es", "pt", "fr", "zz", null],
  theme: ["dark", "light", null],
  seed: ["1", "-1", null],
};

/** Runs in the page. Returns each record that the board held, and what was inconsistent. */
async function actAtRandom(board, { values, records }) {
  let seed = 2027;
  const below = (n) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * n);
  };
  const pick = (items) => items[below(items.length)];
  const all = (selector) =>
    [...board.shadowRoot.querySelectorAll(selector)].filter((node) => !node.closest("[hidden], [inert]"));
  const refusable = (action) => {
    try {
      action();
    } catch (error) {
      if (!error.code) throw error;
    }
  };
  // A board that shows only an error, a replay or a picture gives the other actions little to do.
  const makePlayable = () => {
    for (const name of ["mode", "rules", "moves"])
      if (all(".inviting").length === 0) board.removeAttribute(name);
  };
  const actions = [
    () => below(4) || makePlayable(),
    ...Array(14).fill(() => pick(all(".inviting"))?.click()),
    () => pick(all("[data-cell]"))?.click(),
    ...Array(3).fill(() => pick(all("button, input[type=radio]"))?.click()),
    () => board.undo(),
    () => refusable(() => board.play(pick(["a1", "b2-b3", "c3", "", null]))),
    () => below(4) || board.reset(),
    () => below(4) || refusable(() => Object.assign(board, { record: pick(records) })),
    () => (board.isConnected && below(3) === 0 ? board.remove() : document.body.append(board)),
    () => {
      const name = pick(Object.keys(values));
      const value = pick(values[name]);
      value === null ? board.removeAttribute(name) : board.setAttribute(name, value);
    },
  ];
  // Pauses are cut short, so that the computer's answers land among the actions. The worker's watchdog keeps its second.
  const wait = setTimeout;
  window.setTimeout = (callback, ms) => wait(callback, ms === 1000 ? ms : ms / 200);
  const [seen, wrong] = [new Set(), []];
  let replies = 0;
  let acting = false;
  board.addEventListener("sinapsis-move", () => acting || replies++);
  for (let step = 0; step < 10_000; step++) {
    acting = true;
    pick(actions)();
    acting = false;
    if (below(5) === 0) await new Promise((resolve) => wait(resolve, 1));
    const { record } = board;
    if (!record) continue;
    seen.add(record);
    // Only the label of a tile ends with a cell: the one that it points at.
    const tiles = all("[data-cell]").filter((cell) => /^\w\d, .* \w\d$/.test(cell.ariaLabel));
    const path = record.split(" ").slice(1, -1);
    if (
      all("[role=grid]").length > 0 &&
      String(tiles.map((cell) => cell.dataset.cell).sort()) !== String(path.sort())
    )
      wrong.push(`${step}: ${record}`);
  }
  return { seen: [...seen], wrong, replies };
}

test("ten thousand random actions cause no exception and no illegal state", { tag: "@long" }, async ({
  page,
}) => {
  test.setTimeout(300_000);
  const board = await embed(page);
  const { seen, wrong, replies } = await board.element.evaluate(actAtRandom, {
    values: VALUES,
    records: [NO_TILE, "faisca: f3 c3", "z9", ""],
  });
  const { Game } = await import("sinapsis/engine");
  expect(wrong).toEqual([]);
  expect(seen.length).toBeGreaterThan(300);
  expect(replies).toBeGreaterThan(20);
  for (const record of seen) expect(String(Game.parse(record))).toBe(record);
  expect(await page.evaluate(() => heard.filter(({ code }) => code === "search-failed"))).toEqual([]);
});
