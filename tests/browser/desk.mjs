// An organiser at the tournament desk.
import { expect, site } from "./fixtures.mjs";

export const namesOf = (count) =>
  Array.from({ length: count }, (_, i) => `Child ${String(i + 1).padStart(2, "0")}`);

/** Opens one of a desk's views, and waits until it shows. */
export async function tab(page, name) {
  const link = page.getByRole("main").getByRole("navigation").getByRole("link", { name });
  await link.click();
  await expect(link).toHaveAttribute("aria-current", "page");
}

export const tableOf = (page, number) => page.getByRole("group", { name: `Table ${number}`, exact: true });

export async function begin(page, names, choices = [], address = "./") {
  await site(page, `${address}#page=tournaments&show=new`);
  await page.getByRole("textbox", { name: "Names" }).fill(names.join("\n"));
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).check();
  await page.getByRole("button", { name: "Pair round 1" }).click();
  await expect(page.getByRole("heading", { name: "Round 1" })).toBeVisible();
}

/** At each open table, the name that sorts first wins. */
export async function enterResults(page) {
  const open = page.locator(".tables > [data-open]");
  while ((await open.count()) > 0) {
    const buttons = open.first().locator("fieldset").last().getByRole("button");
    const [a, b] = await buttons.locator("bdi").allTextContents();
    await buttons.nth(a < b ? 0 : 1).click();
  }
}

/** Each row's cells as texts. */
export const standingsIn = (page) =>
  page
    .locator(".standings tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [row.querySelector("bdi"), ...row.querySelectorAll("td")].map((cell) => cell.textContent),
      ),
    );

export async function openProjector(page) {
  await tab(page, "Projector");
  const opening = page.waitForEvent("popup");
  await page.getByRole("link", { name: "Open the projector" }).click();
  const projector = await opening;
  await projector.setViewportSize({ width: 1366, height: 768 });
  return projector;
}
