// Runs the examples of docs/frameworks.md.

import { join } from "node:path";
import { build } from "rolldown";
import { compileScript, parse } from "vue/compiler-sfc";
import { ROOT } from "../../scripts/shell.mjs";
import { example } from "../install/framework-examples.mjs";
import { expect, test, visit } from "./fixtures.mjs";

function compileVue(source) {
  const compilerOptions = { isCustomElement: (tag) => tag === "sinapsis-game" };
  const { descriptor } = parse(source, { templateParseOptions: compilerOptions });
  const options = { id: "example", inlineTemplate: true, genDefaultAs: "Board" };
  return compileScript(descriptor, { ...options, templateOptions: { compilerOptions } }).content;
}

/** Each example, followed by what mounts it in `#app`. */
const APPS = {
  React: `${example("React")}
    import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    createRoot(document.querySelector("#app")).render(<StrictMode><Board /></StrictMode>);`,
  Preact: `${example("Preact")}
    import { render } from "preact";
    render(<Board />, document.querySelector("#app"));`,
  Vue: `${compileVue(example("Vue"))}
    import { createApp } from "vue";
    createApp(Board).mount("#app");`,
};

async function mount(page, framework) {
  const input = join(ROOT, "example.tsx");
  const { output } = await build({
    input,
    plugins: [
      {
        resolveId: (id) => (id === input ? id : null),
        load: (id) => (id === input ? APPS[framework] : null),
      },
    ],
    transform: { jsx: { runtime: "automatic", importSource: framework.toLowerCase() } },
    tsconfig: false,
    output: { format: "iife" },
    write: false,
  });
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const board = await visit(page, '<div id="app"></div>', { head: '<link rel="icon" href="data:,">' });
  await page.addScriptTag({ content: output[0].code });
  await board.ready();
  return { board, errors, output: page.locator("#app > output") };
}

/** Places a tile once it is the visitor's turn, and waits for the computer's reply. */
async function playTurn(board) {
  await expect(board.status).toContainText("Your turn");
  if ((await board.record()).endsWith(":")) await board.click("b2");
  const cells = async () => (await board.record()).split(" ").length;
  const before = Math.max(await cells(), 2);
  await board.click((await board.targets())[0]);
  await expect.poll(cells).toBe(before + 2);
}

for (const framework of Object.keys(APPS)) {
  for (const side of ["first", "second"]) {
    test(`${framework} holds the game, and a visitor who is drawn ${side} stays so`, async ({ page }) => {
      const { board, errors, output } = await mount(page, framework);
      // The example leaves the seat to the lot, so seeds are tried until it falls on this side.
      for (let seed = 0; ; seed++) {
        await board.set({ seed });
        if ((await board.seat()) === side) break;
      }
      for (let turn = 0; turn < 2; turn++) {
        await playTurn(board);
        await expect(output).toHaveText(await board.record());
        expect(await board.seat()).toBe(side);
      }
      expect(errors).toEqual([]);
    });
  }
}

for (const framework of Object.keys(APPS)) {
  test(`${framework} goes back to \`moves\` when \`record\` is cleared`, async ({ page }) => {
    const { board, errors, output } = await mount(page, framework);
    await board.set({ side: "first", seed: 1, moves: "b2 b3 d3" });
    await playTurn(board);
    await page.locator("#app > button").click();
    await board.holds("classic: b2 b3 d3");
    await playTurn(board);
    await expect(output).toHaveText(await board.record());
    expect(errors).toEqual([]);
  });
}
