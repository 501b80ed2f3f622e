import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("the page in docs/api.md plays a move and logs the reply", async ({ page }) => {
  const [, body] = /^```html\n(.*?)^```/ms.exec(readFileSync("docs/api.md", "utf8"));
  await page.route("**/example.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("example.html");
  await expect(page.locator("body > output")).toHaveText(/^classic: b2 b3 \w\d$/);
});
