import { Board, embed, expect, NO_TILE, SCRIPT, test, visit } from "./fixtures.mjs";

const PLAY = 'opponent="human" moves="b2 b3"';

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.audio = { contexts: [], notes: [] };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        audio.contexts.push(this);
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      audio.notes.push(this.frequency.value);
      start.call(this, when);
    };
  }),
);

const contexts = (page) => page.evaluate(() => audio.contexts.map(({ state }) => state));

/** The pitches played since the last call, once the audio has stopped by itself. */
async function nextSound(page) {
  await page.waitForFunction(() => audio.notes.length > 0 && audio.contexts[0].state === "suspended");
  return page.evaluate(() => audio.notes.splice(0).join());
}

test("there is no audio until sound is on, and none after it is off", async ({ page }) => {
  const board = await embed(page, PLAY);
  await board.click("c4", "d3");
  await board.set({ sound: "on" });
  expect(await contexts(page)).toEqual([]);
  await board.click("d4");
  await nextSound(page);
  await board.set({ sound: "off" });
  await board.click("c4");
  expect([await contexts(page), await page.evaluate(() => audio.notes)]).toEqual([["suspended"], []]);
});

test("a tile, each refusal and the end have their sounds, from one context for the page", async ({
  page,
}) => {
  const tag = (id, moves) =>
    `<sinapsis-game id="${id}" sound="on" opponent="human" moves="${moves}"></sinapsis-game>`;
  await visit(page, SCRIPT + tag("early", "b2 b3") + tag("late", NO_TILE.slice(0, -3)));
  const [early, late] = [new Board(page, "#early"), new Board(page, "#late")];
  const sounds = [];
  for (const [board, cell] of [
    [early, "c4"],
    [early, "c4"],
    [early, "d3"],
    [late, "b2"],
  ]) {
    await board.click(cell);
    sounds.push(await nextSound(page));
  }
  expect(sounds[1]).toBe(sounds[0]);
  expect(new Set(sounds).size).toBe(3);
  expect(await contexts(page)).toEqual(["suspended"]);
});

test("a jump and a step back are silent, and a step forward sounds without motion too", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const board = await embed(page, `sound="on" mode="replay" moves="${NO_TILE}"`);
  for (const name of ["First position", "Last position", "Previous tile"]) await board.press(name);
  expect(await contexts(page)).toEqual([]);
  await board.press("Next tile");
  await nextSound(page);
});

test("a tile placed before the visitor has touched the page asks for no audio", async ({ page }) => {
  // Anything that the test runs in the page counts as a touch, so the page reports by itself.
  const report = 'addEventListener("sinapsis-move", () => console.log("contexts", audio.contexts.length))';
  const message = page.waitForEvent("console");
  await visit(
    page,
    `${SCRIPT}<script>${report}</script><sinapsis-game sound="on" side="second"></sinapsis-game>`,
  );
  expect((await message).text()).toBe("contexts 0");
});

test("the game goes on where there is no audio", async ({ page }) => {
  const board = await embed(page, `sound="on" ${PLAY}`);
  await page.evaluate(() => Object.assign(window, { AudioContext: undefined }) && null);
  await board.click("c4", "d3");
  await board.holds("classic: b2 b3 d3");
});
