// The board as a guest: what it leaves to the page, and what it shares with other boards.
import {
  Board,
  census,
  embed,
  expect,
  heard,
  instrument,
  NO_TILE,
  PHONE,
  SCRIPT,
  test,
  visit,
} from "./fixtures.mjs";

test.use({ reducedMotion: "no-preference" });

const TALL = '<div style="height: 3000px"></div>';
const scrolled = (page) => page.evaluate(() => scrollY);

test("in a form, nothing in it submits or adds a field", async ({ page }) => {
  const form =
    '<form onsubmit="window.sent = true; return false"><sinapsis-game opponent="human"></sinapsis-game><button>Send</button></form>';
  const board = await (await visit(page, SCRIPT + form)).ready();
  await board.click("b2", "b3");
  await page.keyboard.press("Enter");
  for (const name of ["Hint", "Analysis", "Undo", "New game", "How to play", "Close", /Settings/])
    await board.press(name);
  await page.getByRole("radio", { name: "A friend" }).press("Enter");
  await board.press("Done");
  expect(await page.evaluate(() => [window.sent, [...new FormData(document.forms[0])]])).toEqual([
    undefined,
    [],
  ]);
  await page.getByRole("button", { name: "Send" }).click();
  expect(await page.evaluate(() => window.sent)).toBe(true);
});

test("it takes no focus, and leaves keys and the wheel to the page", async ({ page }) => {
  const board = await visit(page, `${SCRIPT}<sinapsis-game side="second"></sinapsis-game>${TALL}`);
  await expect(board.status).toContainText("The computer played");
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  await board.cell("b2").focus();
  await page.keyboard.press("ArrowDown");
  await expect(board.cell("b1")).toBeFocused();
  expect(await scrolled(page)).toBe(0);
  await board.cell("b2").hover();
  await page.mouse.wheel(0, 50);
  await expect.poll(() => scrolled(page)).toBe(50);
  await page.keyboard.press("PageDown");
  await expect.poll(() => scrolled(page)).toBeGreaterThan(300);
});

/** Returns a function that presses keys, and gives those of them that the page heard go down, typed or up. */
async function listenLikeASlideDeck(page) {
  await page.evaluate(() => {
    window.keys = new Set();
    for (const type of ["keydown", "keypress", "keyup"])
      document.addEventListener(type, ({ code }) => keys.add(code));
  });
  return async (target, ...codes) => {
    await page.evaluate(() => keys.clear());
    for (const code of codes) await target.press(code);
    return page.evaluate(() => [...keys]);
  };
}

test("in a slide deck, the keys that a game uses stop at it, and the others do not", async ({ page }) => {
  const board = await embed(page, 'opponent="human" side="first"');
  const leaks = await listenLikeASlideDeck(page);
  const arrows = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
  expect(await leaks(board.cell("b2"), ...arrows, "Home", "End", "Space", "Enter")).toEqual([]);
  expect(await leaks(board.cell("b2"), "PageDown", "Escape", "KeyF")).toEqual(["PageDown", "Escape", "KeyF"]);
  expect(await leaks(board.button("Analysis"), "Space", "Enter", "ArrowRight")).toEqual(["ArrowRight"]);
  expect(await leaks(board.button(/Settings/), "Enter")).toEqual([]);
  expect(await leaks(page.getByRole("radio").first(), ...arrows, "Space", "KeyF")).toEqual(["KeyF"]);
  await page.getByRole("radio", { name: /Custom/ }).check();
  const list = page.getByRole("combobox").first();
  expect(await leaks(list, "ArrowDown", "Home", "End", "PageUp", "Digit5", "Escape")).toEqual([]);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("in a slide deck, the keys that a replay uses stop at it", async ({ page }) => {
  const board = await embed(page, `mode="replay" moves="${NO_TILE}"`);
  const leaks = await listenLikeASlideDeck(page);
  const steps = ["ArrowLeft", "ArrowRight", "Home", "End"];
  expect(await leaks(page.getByRole("slider"), ...steps, "ArrowUp", "PageDown", "Space")).toEqual(["Space"]);
  expect(await leaks(board.button(/^4 a1/), ...steps, "ArrowDown", "Enter", "KeyF")).toEqual(["KeyF"]);
  expect(await leaks(board.button("Next tile"), ...steps, "PageDown")).toEqual(["PageDown"]);
});

test("inside a closed overlay it leaves clicks to the page, and takes them once that opens", async ({
  page,
}) => {
  const board = await visit(
    page,
    `${SCRIPT}<button style="width: 100%; height: 600px" onclick="this.textContent = 'Pressed'">Ours</button>
    <div id="overlay" style="position: fixed; inset: 0; opacity: 0; pointer-events: none">
    <sinapsis-game opponent="human" moves="b2 b3"></sinapsis-game></div>`,
  );
  await (await board.ready()).cell("d3").click({ force: true });
  await expect(page.getByRole("button", { name: "Pressed" })).toBeVisible();
  await page.locator("#overlay").evaluate(({ style }) => Object.assign(style, { pointerEvents: "auto" }));
  await board.click("d3");
  await board.holds("classic: b2 b3 d3");
});

test("it inherits the page's cursor, and its ban on selecting text", async ({ page }) => {
  const head = "<style>main { cursor: none; user-select: none }</style>";
  const board = await embed(page, 'side="first"', { head });
  await expect(board.status).toHaveCSS("cursor", "none");
  await expect(board.status).toHaveCSS("user-select", "none");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe over the board scrolls the page and places nothing", async ({ page, context }) => {
    const board = await (
      await visit(page, `${SCRIPT}<sinapsis-game moves="b2 b3"></sinapsis-game>${TALL}`)
    ).ready();
    const { x, y } = await board.cell("b1").boundingBox();
    const session = await context.newCDPSession(page);
    const touch = (type, up) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchEnd" ? [] : [{ x: x + 20, y: y + 20 - up }],
      });
    await touch("touchStart", 0);
    for (const up of [30, 60, 120, 200]) await touch("touchMove", up);
    await touch("touchEnd");
    await expect.poll(() => scrolled(page)).toBeGreaterThan(100);
    expect(await board.record()).toBe("classic: b2 b3");
  });
});

test("fifty boards are independent, and share one module and one worker that starts when needed", async ({
  page,
}) => {
  await instrument(page);
  await visit(page, SCRIPT + '<sinapsis-game side="first" opponent="6"></sinapsis-game>'.repeat(50));
  await expect.poll(async () => (await heard(page, "ready")).length).toBe(50);
  const boards = page.locator("sinapsis-game");
  expect(await page.evaluate(() => [counts.compiled, counts.workers.length])).toEqual([1, 0]);
  await boards.evaluateAll((all) =>
    all.map((board, i) => i % 2 && board.play(i % 4 === 1 ? "a1-a2" : "d4-c4")),
  );
  await expect.poll(async () => (await heard(page, "move")).length).toBe(50);
  const records = await boards.evaluateAll((all) => all.map((board) => board.record));
  for (const [i, record] of records.entries())
    expect(record).toMatch([/^classic:$/, /: a1 a2 ..$/, /^classic:$/, /: d4 c4 ..$/][i % 4]);
  expect(await page.evaluate(() => [counts.compiled, counts.workers.length])).toEqual([1, 1]);
});

test("a long search on one board does not hold up another", async ({ page }) => {
  await visit(
    page,
    `${SCRIPT}<sinapsis-game id="deep" rules="6x6-each-15-15-15" side="first"></sinapsis-game><sinapsis-game id="quick" side="first"></sinapsis-game>`,
  );
  const [deep, quick] = [new Board(page, "#deep"), new Board(page, "#quick")];
  await deep.press("Analysis");
  await quick.click("b2", "b3");
  await expect(quick.status).toContainText("The computer played");
  await expect(deep.status).toContainText("Working out every move");
});

test("an idle board asks for no frame and runs no animation", async ({ page }) => {
  await instrument(page);
  const board = await embed(page, 'side="second"');
  await expect(board.status).toContainText("The computer played");
  const frames = async () => {
    const before = await page.evaluate(() => counts.frames);
    await page.waitForTimeout(700);
    return (await page.evaluate(() => counts.frames)) - before;
  };
  await expect.poll(frames).toBe(0);
  expect(await board.element.evaluate((element) => element.shadowRoot.getAnimations().length)).toBe(0);
});

test("a board that is moved keeps its game, and one that is removed waits", async ({ page }) => {
  const board = await embed(page, 'side="first"');
  await board.element.evaluate((element) => {
    element.play("b2-b3");
    window.kept = element;
    element.remove();
  });
  await page.waitForTimeout(1200);
  expect(await page.evaluate(() => kept.record)).toBe("classic: b2 b3");
  await page.evaluate(() => {
    document.body.append(kept);
    document.body.prepend(kept);
  });
  await expect(board.status).toContainText("The computer played");
  await expect.poll(() => board.colourAt("b2", 0.23, 0.45)).toBe("33,64,95");
});

function expectFlat(after, before) {
  expect(after).toMatchObject({ wasm: before.wasm, observers: before.observers, workers: before.workers });
  expect(after.listeners).toBeLessThanOrEqual(before.listeners + 100);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes + 500);
  expect(after.heap).toBeLessThan(before.heap * 1.5);
}

test("a thousand boards come and go, and nothing grows", { tag: "@long" }, async ({ page }) => {
  test.slow();
  await instrument(page);
  await visit(page, SCRIPT);
  const churn = (batches) =>
    page.evaluate(async (count) => {
      for (let batch = 0; batch < count; batch++) {
        const box = document.body.appendChild(document.createElement("div"));
        box.innerHTML =
          '<sinapsis-game side="second"></sinapsis-game><sinapsis-game mode="replay" moves="b2 b3"></sinapsis-game>'.repeat(
            10,
          );
        await Promise.all([...box.children].map((board) => board.ready));
        await new Promise(requestAnimationFrame);
        box.remove();
      }
      window.heard = [];
    }, batches);
  await churn(5);
  const before = await census(page);
  // The tables of a WeakMap never shrink, so the garbage must not pile up higher than it did before the census.
  for (let round = 0; round < 10; round++) {
    await churn(5);
    await page.requestGC();
  }
  expectFlat(await census(page), before);
});

test("a thousand games leave memory flat", { tag: "@long" }, async ({ page }) => {
  test.slow();
  await instrument(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const board = await embed(page, 'opponent="human"');
  await board.press("Hint");
  await expect(board.status).toContainText("You can win");
  const play = (games) =>
    board.element.evaluate(
      async (element, [count, [first, ...cells]]) => {
        for (let game = 0; game < count; game++) {
          element.reset();
          for (const [i, cell] of cells.entries()) {
            element.play(i === 0 ? `${first}-${cell}` : cell);
            if (i === game % 10) element.shadowRoot.querySelector("[data-action=hint]").click();
            if (i === game % 10) await new Promise((resolve) => setTimeout(resolve));
          }
        }
        const ended = window.heard.filter(({ event }) => event === "end").length;
        window.heard = [];
        return ended;
      },
      [games, NO_TILE.split(" ").slice(1)],
    );
  await play(100);
  const before = await census(page);
  expect(await play(1000)).toBe(1000);
  expectFlat(await census(page), before);
});
