// Who may call each route of a class, and what they are shown.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "vitest";
import { serverFor } from "./support.mjs";

const hash = (text) => createHash("sha256").update(text).digest("hex");
/** Each key is made from its holder's name. */
const keyOf = hash;

async function school(t) {
  const server = await serverFor(t);
  const call = async (route, who, body = {}) => {
    const response = await fetch(`${server.url}api/classes/${route}`, {
      method: "POST",
      headers: who ? { authorization: `Bearer ${keyOf(who)}` } : {},
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    return response.ok ? answer : `${response.status} ${answer.code}`;
  };
  /** One round, after the first that tells where the folder stands. */
  const sync = async (route, who, { exchange, ...body } = {}) => {
    const { epoch, cursor } = await call(route, who, body.class && { class: body.class });
    return call(route, who, { ...body, exchange: { epoch, cursor, ...exchange } });
  };
  const publish = (desk, id, members, round) =>
    sync("desk", desk, { class: id, roster: { title: id, notice: `notice of ${id}`, members, round } });
  const codes = {};
  for (const [desk, id, names] of [
    ["coach", "5A", ["Ana", "Rui"]],
    ["stranger", "6B", ["Eva"]],
  ]) {
    await call("create", desk, { class: id, isEvent: false });
    const members = names.map((name) => ({ person: name, name, card: hash(keyOf(name)) }));
    codes[id] = (await publish(desk, id, members)).code;
  }
  await call("create", "coach", { class: "cup", isEvent: true });
  const sides = { first: "Ana", second: "Luz" };
  const tables = [{ id: "1", people: sides, names: sides, isPaused: false }];
  const entrants = ["Ana", "Luz"].map((name) => ({ person: name, name, note: `note of ${name}` }));
  codes.cup = (await publish("coach", "cup", entrants, { rules: "faisca", seconds: null, tables })).code;
  return { server, call, sync, publish, codes };
}

test("a desk's routes answer no key but its own", async (t) => {
  const { call } = await school(t);
  const before = await call("desk", "coach", { class: "5A" });
  const routes = {
    desk: { class: "5A", roster: { title: "", notice: "", members: [] } },
    joining: { class: "5A", isOpen: true },
    undo: { class: "5A", arrival: 1 },
    free: { class: "cup", person: "Ana" },
    delete: { class: "5A" },
  };
  for (const [route, body] of Object.entries(routes)) {
    assert.equal(await call(route, null, body), "401 no-key", route);
    for (const who of ["Ana", "Eva", "stranger"])
      assert.equal(await call(route, who, body), "404 unknown-class", `${route} ${who}`);
  }
  for (const route of ["list", "create"])
    assert.equal(await call(route, null, { class: "5A", isEvent: false }), "401 no-key");
  assert.deepEqual(await call("list", "Ana"), []);
  assert.deepEqual(await call("list", "stranger"), [{ class: "6B", isEvent: false }]);
  // The same id under another key is another class.
  await call("create", "Ana", { class: "5A", isEvent: false });
  assert.notEqual((await call("desk", "Ana", { class: "5A" })).code, before.code);
  assert.deepEqual(await call("desk", "coach", { class: "5A" }), before);
});

test("a pupil reads and drops their own entries only, and the desk none that is private", async (t) => {
  const { call, sync } = await school(t);
  const put = [
    { hash: "homework", body: "Ana's homework" },
    { hash: "diary", body: "Ana's games", isPrivate: true },
  ];
  await sync("pupil", "Ana", { exchange: { put } });
  await sync("desk", "coach", { class: "5A", exchange: { put: [{ hash: "marks", body: "the marks" }] } });
  const all = ["homework", "diary", "marks"];
  const read = async (...asked) => {
    const [route, who, id] = asked;
    const { entries } = await sync(route, who, { class: id, exchange: { get: all } });
    const { hashes } = await call(route, who, id && { class: id });
    assert.deepEqual(hashes.sort(), entries.map((entry) => entry.hash).sort());
    return hashes;
  };
  for (const who of ["Rui", "Eva"]) await sync("pupil", who, { exchange: { drop: all } });
  await sync("desk", "stranger", { class: "6B", exchange: { drop: all } });
  assert.deepEqual(await read("pupil", "Ana"), ["diary", "homework"]);
  assert.deepEqual(await read("desk", "coach", "5A"), ["homework", "marks"]);
  for (const asked of [
    ["pupil", "Rui"],
    ["pupil", "Eva"],
    ["desk", "stranger", "6B"],
  ])
    assert.deepEqual(await read(...asked), []);
  for (const who of [null, "nobody", "coach"]) assert.equal(await call("pupil", who), "401 no-key");
  assert.doesNotMatch(JSON.stringify(await call("pupil", "Rui")), /Ana/);
});

test("a tournament's ticket and games are its own players', and each has one seat", async (t) => {
  const { call, server } = await school(t);
  const ticket = await call("ticket", "Ana", { class: "cup" });
  assert.deepEqual([ticket.note, ticket.side], ["note of Ana", "first"]);
  for (const who of [null, "coach", "stranger"])
    assert.equal(await call("ticket", who, { class: "cup" }), "401 no-key");
  for (const who of ["Rui", "Eva"])
    assert.equal(await call("ticket", who, { class: "cup" }), "404 unknown-class");
  const move = (who) =>
    server.outcome(
      `/${ticket.game.code}/moves`,
      { tile: 1, from: "b2", to: "b3" },
      { token: who && keyOf(who) },
    );
  for (const who of [null, "Rui", "Eva", "stranger", "coach"]) {
    assert.match(await move(who), /^40[134] /, who);
    const read = await server.outcome(`/${ticket.game.code}`, undefined, { token: who && keyOf(who) });
    assert.equal(read === "200", who === "coach", who);
  }
  assert.match(await server.outcome(`/${ticket.game.code}/join`, { side: "second" }), /^4/);
  assert.equal(await move("Ana"), "200");
  await call("free", "coach", { class: "cup", person: "Ana" });
  assert.equal(await call("ticket", "Ana", { class: "cup" }), "403 shut-out");
  assert.equal((await call("pupil", "Ana")).name, "Ana");
});

test("the code shows names only while joining is open, gives each once, and an arrival can be undone", async (t) => {
  const { call, codes } = await school(t);
  const code = codes["5A"];
  const join = (who, person) => call("join", who, { code, person });
  assert.deepEqual(
    [await call("names", null, { code }), await join("tablet", "Ana")],
    ["409 closed", "409 closed"],
  );
  await call("joining", "coach", { class: "5A", isOpen: true });
  assert.deepEqual(
    (await call("names", null, { code })).members.map(({ name }) => name),
    ["Ana", "Rui"],
  );
  assert.deepEqual(
    [
      await join(null, "Ana"),
      await join("tablet", "Eva"),
      await join("tablet", "Ana"),
      await join("tablet", "Ana"),
      await join("another", "Ana"),
    ],
    ["401 no-key", "404 unknown-class", null, null, "409 full"],
  );
  assert.match(await join("Eva", "Rui"), /^400/);
  const [arrival] = (await call("desk", "coach", { class: "5A" })).arrivals;
  await call("undo", "coach", { class: "5A", arrival: arrival.id });
  assert.deepEqual([await call("pupil", "tablet"), await join("another", "Ana")], ["403 shut-out", null]);
  await call("joining", "coach", { class: "5A", isOpen: false });
  assert.equal(await call("names", null, { code }), "409 closed");
});

test("a new card shuts out the old, a kill loses nothing that was answered, and a deleted class opens to nobody", async (t) => {
  const { call, sync, publish, server } = await school(t);
  await sync("pupil", "Ana", { exchange: { put: [{ hash: "homework", body: "done" }] } });
  await publish("coach", "5A", [{ person: "Ana", name: "Ana", card: hash(keyOf("new card")) }]);
  await server.kill();
  await server.restart();
  assert.deepEqual(
    [await call("pupil", "Ana"), (await call("pupil", "new card")).hashes],
    ["403 shut-out", ["homework"]],
  );
  await call("delete", "coach", { class: "5A" });
  assert.deepEqual(
    [await call("pupil", "new card"), await call("desk", "coach", { class: "5A" })],
    ["401 no-key", "404 unknown-class"],
  );
});
