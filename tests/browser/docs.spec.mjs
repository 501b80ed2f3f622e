// Opens the docs' pages and tags.
import { EXAMPLES } from "../examples.mjs";
import { expect, heard, SCRIPT, test, visit } from "./fixtures.mjs";

async function open(page, body) {
  await page.route("**/example.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.route("**/dist/sinapsis.js", (route) => route.fulfill({ path: "dist/sinapsis.js" }));
  await page.goto("example.html");
}

async function expectBoards(page, html) {
  const count = html.match(/<sinapsis-game/g).length;
  await expect.poll(async () => (await heard(page, "ready")).length).toBe(count);
  expect(await heard(page, "error")).toEqual([]);
}

for (const [docs, { tags, apiPage, clubPage }] of Object.entries(EXAMPLES)) {
  test(`${docs}: the tags and the club's page show their boards, and the API's page plays`, async ({
    page,
  }) => {
    const body = tags.join("").replaceAll(SCRIPT, "");
    await visit(page, SCRIPT + body);
    await expectBoards(page, body);
    await expect(page.frameLocator("iframe").getByRole("status")).toContainText("Find the win");
    await open(page, clubPage);
    await expectBoards(page, clubPage);
    await open(page, apiPage);
    await expect(page.locator("body > output")).toHaveText(/^classic: b2 b3 \w\d$/);
  });
}
