// Retakes the README's pictures in docs/pictures from dist/.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "../scripts/setup/browser.mjs";
import { ROOT } from "../scripts/shell.mjs";
import { USED_DEVICE as device, restore } from "../tests/browser/used-site.mjs";
import { serve } from "../tests/static-site.mjs";

const PICTURES = {
  player: { path: "dist/#game=d2 d1 c1 a1 a3 c3 d3&opponent=2&side=first" },
  club: { path: "examples/club.html", top: "sinapsis-game", tile: "7" },
  coach: { path: `dist/#page=coach&show=results&id=${device.set.id}`, top: "h1" },
};

const site = await serve(ROOT);
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
for (const [name, { path, top, tile }] of Object.entries(PICTURES)) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 740 },
    deviceScaleFactor: 1.5,
    isMobile: true,
    hasTouch: true,
    locale: "en",
    reducedMotion: "reduce",
  });
  await restore(context, device);
  const page = await context.newPage();
  await page.goto(site.url + path, { waitUntil: "networkidle" });
  if (tile)
    await page
      .locator(top)
      .first()
      .evaluate((board, value) => board.setAttribute("tile", value), tile);
  if (top)
    await page
      .locator(top)
      .first()
      .evaluate((node) => scrollBy(0, node.getBoundingClientRect().top - 12));
  await page.screenshot({ path: join(ROOT, "docs", "pictures", `${name}.png`) });
}
await browser.close();
site.close();
