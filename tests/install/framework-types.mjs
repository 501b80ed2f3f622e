// The tag's types in projects that have a framework. Library declarations are checked too.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { it } from "vitest";
import { ROOT } from "../../scripts/shell.mjs";
import { example } from "./framework-examples.mjs";
import { run } from "./run.mjs";

/** JSX that every framework must accept or refuse. `onSolved` is its name for that event's handler. */
const tags = (onSolved) => `
  import "sinapsis";
  export const tags = [
    <sinapsis-game mode="replay" rules="faisca" moves="f3 c3" puzzle="daily" opponent={3} side="lot" />,
    <sinapsis-game seed={1} hide="undo hints" lang="es" theme="dark" tile={0} sound="on" record={null} />,
    <sinapsis-game id="board" class="wide" key="a" style={{ color: "teal" }} opponent="human" tile="2" />,
    <sinapsis-game ${onSolved}={({ detail }) => detail.hints.toFixed()} />,
    // @ts-expect-error: no such mode
    <sinapsis-game mode="blitz" />,
    // @ts-expect-error: no such attribute
    <sinapsis-game level="3" />,
    // @ts-expect-error: a record is text
    <sinapsis-game record={1} />,
    // @ts-expect-error: so is an id
    <sinapsis-game id={1} />,
    // @ts-expect-error: this event has no move
    <sinapsis-game ${onSolved}={({ detail }) => detail.move} />,
  ];`;

const JSX = `${tags("onsinapsis-solved")}
  export const withRef = <sinapsis-game ref={(board) => board?.seek(0)} />;`;

const VUE = `${tags("onSinapsisSolved")}
  import type { GlobalComponents } from "vue";
  type TemplateProps = InstanceType<GlobalComponents["sinapsis-game"]>["$props"];
  export const props: TemplateProps = { side: "first", onSinapsisRecord: ({ detail }) => detail.record.trim() };
  // @ts-expect-error: no such side
  export const wrong: TemplateProps = { side: "third" };`;

const PROJECTS = {
  React: {
    packages: ["react", "@types/react"],
    jsxImportSource: "react",
    files: { "tags.tsx": JSX, "example.tsx": example("React") },
  },
  Preact: {
    packages: ["preact"],
    jsxImportSource: "preact",
    files: { "tags.tsx": JSX, "example.tsx": example("Preact") },
  },
  Vue: { packages: ["vue"], jsxImportSource: "vue", files: { "tags.tsx": VUE } },
  "a project that has React without its types, and does not use the other two": {
    packages: ["react", "preact", "vue"],
    files: { "main.ts": 'import "sinapsis"; document.createElement("sinapsis-game").record = undefined;' },
  },
};

/** Declares the tests. `installed()` gives the folder of the installed package. */
export function itHasFrameworkTypes(installed) {
  for (const [name, { packages, jsxImportSource, files }] of Object.entries(PROJECTS)) {
    it(`has types for ${name}`, async (t) => {
      const folder = mkdtempSync(join(tmpdir(), "sinapsis-types-"));
      t.onTestFinished(() => rmSync(folder, { recursive: true }));
      cpSync(installed(), join(folder, "node_modules", "sinapsis"), { recursive: true });
      for (const name of packages) {
        const link = join(folder, "node_modules", name);
        mkdirSync(dirname(link), { recursive: true });
        symlinkSync(join(ROOT, "node_modules", name), link, "junction");
      }
      const compilerOptions = { strict: true, skipLibCheck: false, noEmit: true, module: "preserve" };
      const jsx = jsxImportSource && { jsx: "react-jsx", jsxImportSource };
      const tsconfig = JSON.stringify({ compilerOptions: { ...compilerOptions, ...jsx } });
      for (const [file, text] of Object.entries({ ...files, "tsconfig.json": tsconfig })) {
        writeFileSync(join(folder, file), text);
      }

      // It fails on any type error.
      const loaded = await run(join(ROOT, "node_modules", ".bin", "tsc"), ["--listFiles"], folder);
      const frameworks = ["react", "preact", "vue"].filter((name) => loaded.includes(`/${name}/`));
      assert.deepEqual(frameworks, jsxImportSource ? [jsxImportSource] : []);
    });
  }
}
