// Words have one layout, so that another language only adds files.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { it } from "vitest";
import { MESSAGES } from "../../www/messages/index.ts";
import { LANGUAGES } from "../../www/messages/language.ts";
import { BACKUP_MESSAGES } from "../../www/site/features/backup/messages/index.ts";

const FILES = ["www", "wordpress/src"].flatMap((root) =>
  readdirSync(root, { recursive: true }).map((name) => join(root, name)),
);
const isWords = (file) => /^[a-z]{2}\.ts$/.test(basename(file)) && basename(dirname(file)) === "messages";

it("every folder of words has a file for each language, with the same tables", async () => {
  const folders = FILES.filter((file) => basename(file) === "messages");
  assert.ok(folders.length > 10 && LANGUAGES.length >= 4);
  for (const folder of folders) {
    const files = FILES.filter((file) => isWords(file) && dirname(file) === folder).sort();
    assert.deepEqual(
      files.map((file) => basename(file, ".ts")),
      LANGUAGES,
      folder,
    );
    const tables = await Promise.all(
      files.map(async (file) => Object.keys(await import(`../../${file}`)).sort()),
    );
    for (const names of tables) assert.deepEqual(names, tables[0], folder);
  }
});

it("no other file names a language but English, which is the last resort", () => {
  const named = new RegExp(`["/ ](${LANGUAGES.filter((language) => language !== "en").join("|")})("|: )`);
  const others = FILES.filter((file) => /\.tsx?$/.test(file) && !isWords(file));
  assert.deepEqual(
    others.filter((file) => named.test(readFileSync(file, "utf8"))),
    [],
  );
});

it("a count takes the form that its language gives it", () => {
  const games = (language) => [0, 1, 2].map(BACKUP_MESSAGES(language).counts.game);
  assert.deepEqual(games("fr"), ["0 partie", "1 partie", "2 parties"]);
  assert.deepEqual(games("pt"), ["0 jogos", "1 jogo", "2 jogos"]);
  assert.equal(MESSAGES("pt").locale, "pt-PT");
});
