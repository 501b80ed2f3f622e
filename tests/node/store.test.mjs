// The site's store, fed damaged and hostile data.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compileScript } from "../../scripts/bundle/compile.mjs";

async function load(name) {
  const source = await compileScript(`www/site/store/${name}.ts`, { format: "esm" });
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}
const [{ Vault }, { Store }, { exportBackup, importBackup }] = await Promise.all(
  ["vault", "store", "backup"].map(load),
);

const BACKUP = readFileSync("tests/data/backup-v1.json", "utf8");
const ENTRIES = Object.entries(JSON.parse(BACKUP).entries).map(([key, value]) => [
  `sinapsis:${key}`,
  JSON.stringify(value),
]);
const GAME = JSON.parse(BACKUP).entries["game:in%C3%AAs:a2"];

function open(entries = [], refuse = () => false) {
  const methods = {
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem(key, text) {
      if (refuse(key)) throw new Error("full");
      storage[key] = text;
    },
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.assign(Object.create(methods), Object.fromEntries(entries));
  const troubles = [];
  const vault = new Vault(
    () => storage,
    (trouble) => troubles.push(trouble),
  );
  return { storage, troubles, vault, store: new Store(vault, new Vault(() => null)) };
}

let seed = 1;
function below(n) {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * n);
}
const JUNK = ["null", "[]", "{}", "1e999", "-1", '"', '"x"', "true", "\0", '{"__proto__":1}', "\ud800", ""];

function spoil(text) {
  const junk = JUNK[below(JUNK.length)];
  const at = below(text.length);
  const values = [...text.matchAll(/(?<=":)("[^"]*"|\w+)/g)];
  const { index, 0: value } = values[below(values.length)];
  return [
    junk,
    text.slice(0, at),
    text.slice(0, at) + junk + text.slice(at + 1),
    text.slice(0, index) + junk + text.slice(index + value.length),
  ][below(4)];
}

test("no stored text makes the store throw, and none that it cannot read is lost", () => {
  let unreadable = 0;
  for (let round = 0; round < 2000; round++) {
    const entries = ENTRIES.map(([key, text]) => [key, below(3) ? text : spoil(text)]);
    const { storage, store, vault } = open(entries);
    const unread = Object.values(JSON.parse(exportBackup(vault)).unread);
    unreadable += unread.length;
    store.player = store.addPlayer("INÊS");
    for (const { time } of store.games.list()) new Date(time).toISOString();
    store.games.put("a2", GAME);
    store.games.remove("a1");
    store.progress.add("f-1", 0);
    store.currentGame = "other";
    assert.equal(store.progress.streak() > 0, true);
    store.removePlayer(store.player);
    for (const text of unread) assert.ok(Object.values(storage).includes(text), text);
  }
  assert.ok(unreadable > 2000);
});

test("no damaged backup throws or takes away a game", () => {
  const outcomes = new Set();
  for (let round = 0; round < 2000; round++) {
    const { vault, store } = open(ENTRIES);
    const result = importBackup(vault, spoil(BACKUP));
    outcomes.add(typeof result === "string" ? result : result.aside > 0);
    store.player = "in%C3%AAs";
    assert.equal(store.games.get("a2").record, GAME.record);
  }
  assert.deepEqual([...outcomes].filter((outcome) => outcome !== "newer").sort(), [
    false,
    "not-a-backup",
    true,
  ]);
});

test("unreadable data stays where it is when there is no room to set it aside", () => {
  const { storage, store, troubles } = open([["sinapsis:device", "{broken"]], (key) => key.includes("aside"));
  store.setDevice({ lang: "es" });
  assert.deepEqual(
    [storage["sinapsis:device"], store.device.lang, troubles],
    ["{broken", "es", ["unreadable", "unkept"]],
  );
});

test("importing twice changes nothing more, and a game that went two ways is kept in both", () => {
  const { storage, vault, store } = open([...ENTRIES, ["sinapsis:game::x", "?"]]);
  const file = exportBackup(vault);
  store.games.put("a2", { ...GAME, record: "faisca: f3 c3 c2" });
  importBackup(vault, file);
  const once = { ...storage };
  importBackup(vault, file);
  assert.deepEqual({ ...storage }, once);
  const records = store.games.list().map(({ record }) => record);
  assert.deepEqual(records.filter((record) => record.startsWith("faisca")).sort(), [
    "faisca: f3 c3 c1",
    "faisca: f3 c3 c2",
  ]);
});
