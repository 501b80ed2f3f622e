// However many boards a page has, their canvases hold under 100 MB, and all that is seen is sharp.
import { expect, heard, SCRIPT, test, visit } from "./fixtures.mjs";

test.use({ reducedMotion: "no-preference" });

test.use({ viewport: { width: 400, height: 800 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true });

/** Each board's bytes, and whether it is drawn by a canvas with a pixel for each one seen, as SVG, or neither. */
const survey = (page) =>
  page.locator("sinapsis-game canvas").evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const box = canvas.getBoundingClientRect();
      const standIn = canvas.parentNode.querySelector(":scope > svg")?.getBoundingClientRect();
      const isSharp = canvas.width > box.width * devicePixelRatio * visualViewport.scale - 1;
      const isCovered = JSON.stringify(standIn) === JSON.stringify(box);
      return { bytes: canvas.width * canvas.height * 4, by: isSharp ? "canvas" : isCovered && "svg" };
    }),
  );

async function expectSharpAndSmall(page) {
  await expect.poll(async () => (await survey(page)).every(({ by }) => by)).toBe(true);
  expect((await survey(page)).reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(100e6);
}

async function open(page, attributes, count, head) {
  await visit(page, SCRIPT + `<sinapsis-game ${attributes} moves="b2 b3"></sinapsis-game>`.repeat(count), {
    head,
  });
  await expect.poll(() => heard(page, "ready")).toHaveLength(count);
}

async function pinch(page, pageScaleFactor) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setPageScaleFactor", { pageScaleFactor });
  expect(await page.evaluate(() => visualViewport.scale)).toBe(pageScaleFactor);
}

test("twelve diagrams at 3× pinch zoom", async ({ page }) => {
  await open(page, 'mode="diagram"', 12);
  await pinch(page, 3);
  await expectSharpAndSmall(page);
  await expect.poll(async () => (await survey(page))[0].by).toBe("canvas");
});

test("thirty live boards, of which the one scrolled to gets a canvas", async ({ page }) => {
  await open(page, 'opponent="human"', 30);
  await expectSharpAndSmall(page);
  await page.locator("sinapsis-game").last().scrollIntoViewIfNeeded();
  await expect.poll(async () => (await survey(page)).at(-1).by).toBe("canvas");
  await expectSharpAndSmall(page);
});

test("more boards on screen than the memory allows, and the memory of those removed", async ({ page }) => {
  await open(page, 'mode="diagram"', 4, "<style>sinapsis-game { position: absolute; top: 0 }</style>");
  await pinch(page, 3);
  await expectSharpAndSmall(page);
  await page.evaluate(() => {
    document.body.innerHTML = '<sinapsis-game mode="diagram"></sinapsis-game>';
  });
  await expect.poll(() => survey(page)).toMatchObject([{ by: "canvas" }]);
});
