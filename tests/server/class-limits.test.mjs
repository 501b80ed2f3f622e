// A class at its limits and just past them.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "vitest";
import { keyOfHosted, keyOfMember } from "../../www/site/model/classroom/keys.ts";
import { listAssignments } from "../../www/site/model/classroom/memberships.ts";
import { callClasses } from "../../www/site/model/classroom/routes.ts";
import { changeSet, getSet, giveSet, handInTable, removeSet } from "../../www/site/model/homework/sets.ts";
import { workTable } from "../../www/site/model/homework/work.ts";
import { listFirstTries, recordFirstTry } from "../../www/site/model/ratings/first-tries.ts";
import { addPupils, cardOfPupil, listPupils, pupilTable } from "../../www/site/model/rosters/classes.ts";
import { WIN_IN_THREE } from "../games.mjs";
import { CLASS, classroom, pupilWith, SET } from "./classroom.mjs";

const children = (count, word) => Array.from({ length: count }, (_, i) => ({ name: `${word} ${i}` }));
/** Letters that hardly compress. */
const noise = (letters, seed) =>
  createHash("shake128", { outputLength: 0.75 * letters })
    .update(String(seed))
    .digest("base64");
const statusOf = ({ desks }) => desks.get(CLASS).status.value;

test("a class holds 500, and one that two desks take past that says so and still collects its work", async (t) => {
  const { coach, anotherDesk, cards } = await classroom(t);
  const [home, ana] = [await anotherDesk(), await pupilWith(cards[0])];
  addPupils(coach.database, CLASS, children(498, "Child"));
  assert.equal(addPupils(coach.database, CLASS, children(1, "Late")), "too-many");
  await coach.sync();
  const last = listPupils(coach.database, CLASS).at(-1);
  assert.equal((await pupilWith(cardOfPupil(coach.database, CLASS, last))).link.status.value, "synced");

  addPupils(home.database, CLASS, children(1, "Late"));
  for (const desk of [home, coach]) await desk.sync();
  ana.solve("f-1");
  await ana.link.sync();
  await coach.sync();
  assert.deepEqual([statusOf(coach), coach.solved()[0]], ["full", 1]);
  pupilTable(coach.database, CLASS).remove(last.id);
  await coach.sync();
  assert.equal(statusOf(coach), "synced");
});

test("pupils are given the newest sets that fit a request, and a desk says when one is too large", async (t) => {
  const { coach, cards } = await classroom(t);
  const give = async (week, letters) => {
    const items = [{ key: "abcdef", study: `${WIN_IN_THREE} {${noise(letters, week)}}` }];
    changeSet(coach.database, `large${week}`, { title: `Large ${week}`, items, classId: CLASS });
    giveSet(coach.database, `large${week}`);
    await coach.sync();
    return listAssignments((await pupilWith(cards[0])).store)[0].title;
  };
  for (const week of [1, 2, 3, 4, 5, 6]) assert.equal(await give(week, 400_000), `Large ${week}`);
  assert.equal(statusOf(coach), "synced");
  await give(7, 500_000);
  assert.equal(statusOf(coach), "full");
  removeSet(coach.database, "large7");
  await coach.sync();
  assert.equal(statusOf(coach), "synced");
});

test("past a desk's 32 MiB its sets stay on the desk, work still arrives, and a deletion makes room", async (t) => {
  const { coach, cards } = await classroom(t);
  const ana = await pupilWith(cards[0]);
  const draft = (number) => {
    const items = [{ key: "abcdef", study: `${WIN_IN_THREE} {${noise(400_000, number)}}` }];
    changeSet(coach.database, `draft${number}`, { items, classId: CLASS });
  };
  for (let number = 0; number < 83; number++) draft(number);
  await coach.sync();
  assert.equal(statusOf(coach), "synced");
  draft(83);
  ana.solve("f-1");
  await ana.link.sync();
  await coach.sync();
  assert.deepEqual(
    [statusOf(coach), coach.solved(), getSet(coach.database, "draft83").items.length],
    ["full", [1, 0], 1],
  );
  removeSet(coach.database, "draft0");
  await coach.sync();
  assert.equal(statusOf(coach), "synced");
});

test("progress of ten requests' worth follows a pupil, and past its 4 MiB their hand-ins still arrive", async (t) => {
  const { coach, cards } = await classroom(t);
  const ana = await pupilWith(cards[0]);
  for (let i = 0; i < 5001; i++)
    recordFirstTry(ana.store.person, `p${i}`, { rules: "faisca", plies: 3 }, true);
  await ana.link.sync();
  assert.equal(listFirstTries((await pupilWith(cards[0])).store.person).length, 5001);

  for (let i = 0; i < 11; i++)
    workTable(ana.store).put(`old${i}`, {
      answers: {},
      set: { hash: noise(400_000, i), title: "", keys: [] },
      changed: 1,
    });
  ana.solve("f-1");
  await ana.link.sync();
  await coach.sync();
  assert.deepEqual([coach.solved(), workTable(ana.store).ids().length], [[1, 0], 12]);
  assert.notEqual(ana.link.status.value, "synced");
});

test("a desk takes nothing from a pupil's folder but their hand-ins, and can delete one of any date", async (t) => {
  const { coach, anotherDesk, cards } = await classroom(t);
  const [ana, rui] = cards;
  const call = (exchange) => callClasses("pupil", keyOfMember(ana.secret), { exchange, edition: "" });
  const value = { name: "Ana", time: 1, answers: { "f-1": [1, 0, 0] } };
  const own = { kind: "handin", owner: SET, id: ana.id, v: 1, clock: { a: 1 }, time: 8.64e15, value };
  const bodies = [
    own,
    { ...own, id: rui.id },
    { ...own, kind: "pupil", owner: CLASS, value: { name: "Eva", order: 0 } },
    "{",
  ].map((body) => JSON.stringify(body));
  await call({ epoch: (await call({})).epoch, put: bodies.map((body, i) => ({ hash: `h${i}`, body })) });
  await coach.sync();
  assert.deepEqual([coach.solved(), listPupils(coach.database, CLASS)[0].name], [[1, 0], "Ana"]);
  handInTable(coach.database, SET).remove(ana.id);
  await coach.sync();
  assert.deepEqual((await anotherDesk()).solved(), [0, 0]);
});

test("a request names 1,000 entries and holds 2 MiB, and no more", async (t) => {
  const { coach } = await classroom(t);
  const outcome = (exchange) =>
    callClasses("desk", keyOfHosted(coach.database, CLASS), { class: CLASS, exchange }).then(
      () => "taken",
      ({ code }) => code,
    );
  const get = (count) => outcome({ get: Array(count).fill("h") });
  const put = (bytes) => {
    const around = JSON.stringify({ class: CLASS, exchange: { put: [{ hash: "h", body: "" }] } }).length;
    return outcome({ put: [{ hash: "h", body: "x".repeat(bytes - around) }] });
  };
  assert.deepEqual(
    [await get(1000), await get(1001), await put(2 ** 21), await put(2 ** 21 + 1)],
    ["taken", "too-long", "taken", "too-long"],
  );
});
