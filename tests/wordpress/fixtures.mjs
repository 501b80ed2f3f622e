// A WordPress for each worker, with the built zip installed as a volunteer installs it.
import { test as base, expect } from "@playwright/test";
import { faultsOf } from "../browser/fixtures.mjs";
import { PASSWORD, startWordPress } from "./wordpress.mjs";

export { expect };

export async function logIn(page, user = "volunteer") {
  await page.context().clearCookies();
  await page.request.get("wp-login.php");
  await page.request.post("wp-login.php", {
    form: { log: user, pwd: PASSWORD, rememberme: "forever" },
    maxRedirects: 0,
  });
}

export async function upload(page) {
  await page.goto("wp-admin/plugin-install.php?tab=upload");
  await page.locator("#pluginzip").setInputFiles("dist/sinapsis-wordpress.zip");
  await page.getByRole("button", { name: "Install Now" }).click();
}

export const test = base.extend({
  wordpress: [
    async ({ browser }, use) => {
      const wordpress = await startWordPress();
      try {
        const page = await browser.newPage({ baseURL: wordpress.url });
        await logIn(page);
        await upload(page);
        await page.getByRole("link", { name: "Activate Plugin" }).click();
        await expect(page.getByText("Plugin activated.")).toBeVisible();
        await page.close();
        await use(wordpress);
      } finally {
        await wordpress.stop();
      }
    },
    { scope: "worker", timeout: 180_000 },
  ],
  baseURL: ({ wordpress }, use) => use(wordpress.url),
  /** Opens a page in a browser of its own. A test fails on an exception, a request to another host, or a notice from PHP. */
  device: async ({ browser, wordpress }, use) => {
    const opened = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: wordpress.url, ...options });
      opened.push({ context, faults: faultsOf(context) });
      await context.route(
        ({ hostname }) => hostname !== "127.0.0.1",
        (route) => route.abort(),
      );
      return context.newPage();
    });
    for (const { context } of opened) await context.close();
    expect([...opened.flatMap(({ faults }) => faults), ...wordpress.faults()]).toEqual([]);
  },
});

/** The block editor on a new post. */
export async function newPost(page, title) {
  await page.goto("wp-admin/post-new.php");
  await page.getByRole("textbox", { name: "Add title" }).fill(title);
}

export async function insertBlock(page, name) {
  await page.getByRole("button", { name: "Toggle block inserter" }).click();
  await page.getByRole("searchbox", { name: /Search for blocks/ }).fill("sinapsis");
  await page.getByRole("option", { name }).click();
  await page.getByRole("button", { name: "Toggle block inserter", pressed: true }).click();
}

/** It gives the post's address. */
export async function publish(page) {
  await page.getByRole("button", { name: "Publish", exact: true }).click();
  await page
    .getByRole("region", { name: "Editor publish" })
    .getByRole("button", { name: "Publish", exact: true })
    .click();
  return page
    .getByRole("region", { name: "Editor publish" })
    .getByRole("link", { name: "View Post" })
    .getAttribute("href");
}
