// Redraws the PNG icons in www/public from icon.svg.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "../scripts/setup/browser.mjs";
import { ROOT } from "../scripts/shell.mjs";

const folder = join(ROOT, "www", "public");
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin keeps the tile inside the circle that a launcher may cut out.
  const style = "margin: 0; padding: 11%; background: #faf5ea; line-height: 0";
  await page.setContent(`<body style="${style}">${readFileSync(join(folder, "icon.svg"), "utf8")}`);
  await page.screenshot({ path: join(folder, `icon-${size}.png`) });
}
await browser.close();
