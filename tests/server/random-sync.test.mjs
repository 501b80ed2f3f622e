// Two desks, two phones and a shared tablet work at random, while requests are lost and devices and the server restart.
import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { test, vi } from "vitest";
import { revisionsOfClass } from "../../www/site/model/classroom/class-entries.ts";
import { DeskLinks } from "../../www/site/model/classroom/desk-links.ts";
import { keyOfMember } from "../../www/site/model/classroom/keys.ts";
import { listAssignments } from "../../www/site/model/classroom/memberships.ts";
import { PupilLinks } from "../../www/site/model/classroom/pupil-links.ts";
import { serverHash } from "../../www/site/model/classroom/replica.ts";
import { openHandIn } from "../../www/site/model/homework/hand-in-link.ts";
import { makeHandIn, takeIn } from "../../www/site/model/homework/hand-ins.ts";
import { marksOf } from "../../www/site/model/homework/marks.ts";
import * as sets from "../../www/site/model/homework/sets.ts";
import { addAnswers, workTable } from "../../www/site/model/homework/work.ts";
import { PERSONAL_KINDS } from "../../www/site/model/kinds.ts";
import { newSecret } from "../../www/site/model/people/players.ts";
import { recordFirstTry } from "../../www/site/model/ratings/first-tries.ts";
import { addPupils, changeClass, listPupils, pupilTable } from "../../www/site/model/rosters/classes.ts";
import { MAIN_SHELF } from "../../www/site/store/database.ts";
import { writeJournal } from "../../www/site/store/journal.ts";
import { fakeSession, fakeStorage, openStore, settled } from "../node/support/storage.mjs";
import { seeded } from "../seeded.mjs";
import { CLASS, classroom, pupilWith, RIGHT, SET } from "./classroom.mjs";

/** `FUZZ_RUNS=20000` makes a long search of it. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 800);
const STEPS = 200;
const ITEMS = [1, 2, 3, 4, 5, 6].map((number) => ({ key: `f-${number}` }));
const PRIVATE_KINDS = PERSONAL_KINDS.filter(({ isLocal }) => !isLocal);
const { fetch: send } = globalThis;

/** A browser with one tab. */
class Device {
  #session = fakeSession();

  constructor(storage = fakeStorage()) {
    this.#open(storage);
  }

  /** The tab before it keeps a disk that nobody reads again. */
  #open({ rows }) {
    const storage = Object.assign(fakeStorage(), { rows: new Map(rows) });
    Object.assign(this, openStore(storage, this.#session, { shelf: MAIN_SHELF }));
  }

  reload() {
    writeJournal(this.database, this.store.session);
    this.#open(this.storage);
  }

  get links() {
    return [...DeskLinks.of(this.store).list(), ...PupilLinks.of(this.store).list()];
  }
}

const cardAt = ({ database }, id) => ({ id, ...pupilTable(database, CLASS).get(id) });
const hashesOf = (revisions) => revisions.map(serverHash).sort();
const workOf = ({ store }, id) =>
  PRIVATE_KINDS.flatMap((kind) => store.people.person(id).table(kind).revisions);

async function story(t, seed) {
  const below = seeded(seed);
  const pick = (items) => items[below(items.length)];
  const { server, coach, anotherDesk, cards } = await classroom(t);
  const [saved, ids] = [`${server.data}-saved`, cards.map(({ id }) => id)];
  t.onTestFinished(() => rmSync(saved, { recursive: true, force: true }));
  sets.changeSet(coach.database, SET, { items: ITEMS });
  await coach.sync();
  const desks = [coach, await anotherDesk()].map(({ storage }) => new Device(storage));
  const [phones, tablet] = [ids.map(() => new Device()), new Device()];
  const devices = [...desks, ...phones, tablet];
  /** Each device of each pupil. */
  const seats = ids.flatMap((id, i) => [phones[i], tablet].map((device) => ({ device, id })));
  const scan = ({ device, id }, desk) => device.store.players.adopt(cardAt(desk, id));
  for (const seat of seats) scan(seat, desks[0]);

  // What has happened, to judge the end by.
  const owners = new Map(cards.map(({ id, secret }) => [`Bearer ${keyOfMember(secret)}`, id]));
  const [setIds, deleted, solves, faults] = [[SET], new Set(), [], []];
  let [steps, writes, isCalm, isUp, hasCopy] = [0, 0, false, true, false];
  /** The tabs that are waiting for an answer, the latest last. */
  const waiting = [];

  async function sync(device) {
    if (waiting.some(({ store }) => store === device.store)) return;
    const tab = { device, store: device.store, requests: 0 };
    waiting.push(tab);
    for (const link of device.links) if (tab.store === device.store) await link.sync();
    waiting.pop();
  }

  /** Others act while a request or its answer is on its way, and then it may be lost. */
  async function travel(tab) {
    while (!isCalm && steps < STEPS && below(6) === 0) await step();
    if (++tab.requests > 200) faults.push("a device goes on syncing for ever");
    if (tab.requests > 200 || tab.store !== tab.device.store || (!isCalm && below(15) === 0))
      throw new TypeError("cut");
  }

  vi.mocked(fetch).mockImplementation(async (path, options) => {
    const tab = waiting.at(-1);
    if (tab) await travel(tab);
    const response = await send(new URL(path, server.url), { ...options, signal: null });
    const text = await response.text();
    const [said, owner] = [options.body + text, owners.get(options.headers.authorization)];
    const secrets = owner
      ? cards.filter(({ id }) => id !== owner).flatMap(({ id, name }) => [id, `"${name}`])
      : PRIVATE_KINDS.map(({ name }) => `\\"kind\\":\\"${name}\\"`);
    faults.push(...secrets.filter((one) => said.includes(one)).map((one) => `${path} tells of ${one}`));
    if (options.body.includes('"put":[{')) writes++;
    if (tab) await travel(tab);
    return new Response(text, response);
  });

  async function setServer(toUp) {
    if (toUp !== isUp) await (toUp ? server.restart() : server.kill());
    isUp = toUp;
  }

  const liveSet = ({ database }) => pick(sets.listClassSets(database, CLASS))?.id ?? SET;
  const answer = ({ device, id }) => {
    const [set, { key }, solved] = [pick(setIds), pick(ITEMS), below(2) === 0];
    addAnswers(device.store, id, set, { [key]: { ...RIGHT, solved, mistakes: below(3) } });
    if (solved) solves.push({ id, set, key });
  };
  const ofPupils = [
    answer,
    answer,
    answer,
    ({ device, id }) => {
      const puzzle = { rules: "faisca", plies: 3, grade: 1 };
      recordFirstTry(device.store.people.person(id), `f-${1 + below(40)}`, puzzle, below(2) === 0);
    },
    (seat) => scan(seat, pick(desks)),
    async ({ device: { store }, id }) => {
      store.player = id;
      store.setPreferences({ rules: pick(["classic", "faisca"]) });
      const link = await makeHandIn(store, { id: pick(setIds), title: "", items: ITEMS });
      const desk = pick(desks);
      if (!desk.storage.isFull) await takeIn(desk.database, [(await openHandIn(desk.store, link)).handIn]);
    },
  ];
  const ofDesks = [
    ({ database }) => changeClass(database, CLASS, { title: `Class ${steps}` }),
    ({ database }) => addPupils(database, CLASS, [{ name: `Child ${steps}` }]),
    ({ database }) => {
      const other = pick(listPupils(database, CLASS).filter(({ id }) => !ids.includes(id)));
      if (other) pupilTable(database, CLASS).remove(other.id);
    },
    ({ database }) => {
      const [id, secret] = [pick(ids), newSecret()];
      owners.set(`Bearer ${keyOfMember(secret)}`, id);
      pupilTable(database, CLASS).update(id, { secret });
    },
    ({ database }) => {
      setIds.push(`set${steps}`);
      sets.changeSet(database, setIds.at(-1), { title: "New", items: ITEMS, classId: CLASS });
      sets.giveSet(database, setIds.at(-1));
    },
    (desk) => sets.changeSet(desk.database, liveSet(desk), { title: `Week ${steps}` }),
    async (desk) => {
      const [{ database }, id] = [desk, liveSet(desk)];
      if (id === SET) return;
      await sets.handInTable(database, id).load();
      sets.removeSet(database, id);
      deleted.add(id);
    },
  ];
  const mishaps = [
    () => pick(devices).reload(),
    () => pick(devices).reload(),
    () => setServer(false),
    () => {
      pick(devices).storage.isFull = true;
    },
    // The server's folder is copied, or is put back as it was.
    async () => {
      await setServer(false);
      const [from, to] = hasCopy && below(2) ? [saved, server.data] : [server.data, saved];
      rmSync(to, { recursive: true, force: true });
      cpSync(from, to, { recursive: true });
      hasCopy = true;
    },
  ];
  async function repair() {
    await setServer(true);
    for (const { storage, database } of devices) {
      storage.isFull = false;
      await database.flush();
    }
  }

  /** All is repaired, and each device syncs with nothing lost until none has more to send. */
  async function settle() {
    isCalm = true;
    await repair();
    for (const desk of [...desks, ...desks]) await sync(desk);
    for (const seat of seats) scan(seat, desks[0]);
    for (let round = 0, before = -1; writes !== before; round++) {
      assert.ok(round < 6, "the devices go on answering each other");
      before = writes;
      for (const device of devices) await sync(device);
    }
    isCalm = false;
  }

  /** A pupil leaves the tablet, which keeps none of their work, and comes back. */
  async function leaveTablet(id) {
    await settle();
    if (below(2)) tablet.reload();
    tablet.store.players.remove(id);
    await settled();
    const left = tablet.storage.read().filter((one) => one.value && [one.id, one.owner].includes(id));
    assert.deepEqual(
      left.map(({ kind }) => kind),
      ["player"],
    );
    await sync(tablet);
    scan({ device: tablet, id }, desks[0]);
  }

  async function step() {
    steps++;
    const roll = below(100);
    if (roll < 40) await sync(pick(devices));
    else if (roll < 65) await pick(ofPupils)(pick(seats));
    else if (roll < 78) await pick(ofDesks)(pick(desks));
    else if (roll < 87) await pick(mishaps)();
    else await repair();
    await settled();
  }

  while (steps < STEPS) await (below(100) === 0 ? leaveTablet(pick(ids)) : step());
  await settle();
  assert.deepEqual(faults, []);
  for (const { links, errors } of devices) {
    assert.deepEqual(new Set(links.map(({ status }) => status.value)), new Set(["synced"]));
    assert.ok(!errors.includes("unreadable"));
  }

  // What is judged is on the disks, and new devices are given the same by the server.
  for (const device of devices) device.reload();
  const allDesks = [...desks, await anotherDesk()];
  for (const { database, store } of allDesks) {
    await sets.loadHandIns(database, CLASS);
    assert.deepEqual(
      hashesOf(revisionsOfClass(store, CLASS)),
      hashesOf(revisionsOfClass(desks[0].store, CLASS)),
    );
    for (const { id, set, key } of solves.filter(({ set }) => !deleted.has(set)))
      assert.ok(
        marksOf(store, set).rows.find((row) => row.id === id).answers?.[key]?.solved,
        `${set} ${key}`,
      );
  }
  const given = sets.listClassSets(desks[0].database, CLASS).filter((set) => set.given);
  for (const [i, id] of ids.entries()) {
    for (const device of [phones[i], tablet, await pupilWith(cardAt(desks[0], id))]) {
      device.store.player = id;
      assert.deepEqual(hashesOf(workOf(device, id)), hashesOf(workOf(phones[i], id)));
      assert.equal(listAssignments(device.store)[0].title, given.at(-1).title);
      for (const { set, key } of solves.filter((solve) => solve.id === id))
        assert.ok(workTable(device.store).get(set).answers[key].solved, `${set} ${key}`);
    }
    assert.ok(!JSON.stringify(phones[i].storage.read()).includes(ids[1 - i]));
  }
  assert.ok(solves.length > 0);
}

for (let seed = 1; seed <= RUNS / STEPS; seed++)
  test(`all devices end with the same entries, and no pupil is told of another's (seed ${seed})`, (t) =>
    story(t, Math.imul(seed, 0x9e3779b1)));
