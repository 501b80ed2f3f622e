// The examples of today's docs, and in the same shape those that earlier releases documented.
import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

/** The bodies of the blocks fenced as `language`. */
const blocks = (language, ...paths) =>
  paths.flatMap((path) =>
    [...read(path).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(([, body]) => body),
  );

/** The first two columns of the table of records.md that has this header. */
function rows(header) {
  const text = read("docs/records.md").replace(/ +\|/g, " |");
  const [, , ...lines] = text.slice(text.indexOf(header)).split("\n\n")[0].trim().split("\n");
  return lines.map((line) => /^\| `(.+?)` \| `(.+?)` \|/s.exec(line.replaceAll("⏎", "\n")).slice(1));
}

export const EXAMPLES = {
  today: {
    scripts: blocks("js", "README.md", "docs/api.md"),
    records: [
      ...rows("| Text | Read as |"),
      [blocks("csv", "docs/records.md")[0], blocks("text", "docs/records.md").at(-1).trim()],
    ],
    mistakes: rows("| Code | Example |"),
    tags: blocks("html", "README.md", "docs/embedding.md", "docs/clubes.md"),
    apiPage: blocks("html", "docs/api.md")[0],
    clubPage: read("examples/club.html"),
  },
  d0c3940: JSON.parse(read("tests/data/examples-d0c3940.json")),
  "version 1": JSON.parse(read("tests/data/examples-v1.json")),
};
