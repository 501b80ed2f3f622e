// The examples of docs/frameworks.md, as printed.
import { readFileSync } from "node:fs";

const page = readFileSync(new URL("../../docs/frameworks.md", import.meta.url), "utf8");

/** The first block of code under this heading. */
export const example = (heading) =>
  new RegExp(`^## ${heading}\n.*?^\`\`\`\\w+\n(.*?)^\`\`\``, "ms").exec(page)[1];
