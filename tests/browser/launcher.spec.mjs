// The page that the launcher opens.
import jsQR from "jsqr";
import { Computer } from "../server/launch.mjs";
import { expect, expectAccessible, PHONE, pixelsOf } from "./fixtures.mjs";
import { inClassroom, test as live } from "./live.mjs";

const test = live.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  computer: async ({}, use) => {
    const computer = new Computer();
    await use(computer);
    await computer.remove();
  },
});
test.use(PHONE);

test("it waits for a network, shows its address there, and stops the server @long", async ({
  page,
  computer,
}) => {
  const launcher = await computer.launch("--port", "0");
  await page.goto(launcher.page);
  await expect(page.getByText("This computer is on no network")).toBeVisible();
  await expect(page.getByText("Professora Conceição/sinapsis-data")).toBeVisible();

  const address = "http://classroom.test:7654/";
  await page.route("**/api/health", (route) => route.fulfill({ json: { addresses: [address] } }));
  await expect(page.getByText("classroom.test:7654", { exact: true })).toBeVisible({ timeout: 15_000 });
  const { data, width, height } = await pixelsOf(
    page,
    await page.getByRole("img", { name: /QR/ }).screenshot(),
  );
  expect(jsQR(data, width, height)?.data).toBe(address);
  await expectAccessible(page);

  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Stop Sinapsis" }).click();
  await expect(page.getByRole("heading", { name: "Sinapsis has stopped" })).toBeVisible();
  expect(await launcher.exit).toBe(0);
  await computer.launch();
  await expect(page.getByRole("heading", { name: "Sinapsis is running" })).toBeVisible();
});

test("a tablet, and a server with no launcher, offer no way to stop", async ({ page, computer, server }) => {
  const launcher = await computer.launch("--port", "0");
  for (const address of [inClassroom(launcher.page), `${server.url}#page=classroom`]) {
    await page.goto(address);
    await expect(
      page.getByRole("heading", { name: "This page is for the teacher’s computer" }),
    ).toBeVisible();
  }
});
