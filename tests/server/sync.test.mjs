// The site's own stores, kept in step through the built server.

import assert from "node:assert/strict";
import { test } from "vitest";
import { loadTournaments } from "../../www/engine/tournaments.ts";
import { importBackup, toBackup } from "../../www/site/model/backup/backup-file.ts";
import { revisionsOfClass } from "../../www/site/model/classroom/class-entries.ts";
import { keyOfMember } from "../../www/site/model/classroom/keys.ts";
import { listAssignments } from "../../www/site/model/classroom/memberships.ts";
import { callClasses } from "../../www/site/model/classroom/routes.ts";
import { changeSet, getSet, loadHandIns } from "../../www/site/model/homework/sets.ts";
import { workTable } from "../../www/site/model/homework/work.ts";
import { newSecret } from "../../www/site/model/people/players.ts";
import { recordFirstTry } from "../../www/site/model/ratings/first-tries.ts";
import { puzzleRatingOf } from "../../www/site/model/ratings/ratings.ts";
import {
  addPupils,
  changeClass,
  classTable,
  pupilTable,
  removeClass,
} from "../../www/site/model/rosters/classes.ts";
import { seasonOf } from "../../www/site/model/season/season.ts";
import { Desk } from "../../www/site/model/tournaments/desk.ts";
import { liveGamesOf } from "../../www/site/model/tournaments/live-round.ts";
import { undoable } from "../../www/site/store/undo.ts";
import { openStore } from "../node/support/storage.mjs";
import { CLASS, classroom, coachOn, pupilWith, SET } from "./classroom.mjs";

await loadTournaments();

test("work reaches a child, follows them to another device, and comes back after a cut", async (t) => {
  const { server, coach, cards } = await classroom(t);
  const phone = await pupilWith(cards[0]);
  assert.deepEqual(
    listAssignments(phone.store).map(({ title }) => title),
    ["Week 1"],
  );
  await server.kill();
  phone.solve("f-1");
  await phone.link.sync();
  assert.equal(phone.link.status.value, "offline");
  await server.restart();
  await phone.link.sync();
  const tablet = await pupilWith(cards[0]);
  assert.deepEqual(Object.keys(workTable(tablet.store).get(SET).answers), ["f-1"]);
  tablet.solve("f-2");
  await tablet.link.sync();
  await coach.sync();
  assert.deepEqual([coach.solved(), tablet.errors], [[2, 0], []]);
  const rui = await pupilWith(cards[1]);
  assert.doesNotMatch(JSON.stringify(rui.store.database.entries.all()), new RegExp(`Ana|${cards[0].id}`));
});

test("two desks work apart and merge, a deletion reaches both, and an exported class opens elsewhere", async (t) => {
  const { coach, anotherDesk, cards } = await classroom(t);
  const [home, ana] = [await anotherDesk(), await pupilWith(cards[0])];
  ana.solve("f-1");
  await ana.link.sync();
  changeClass(coach.database, CLASS, { title: "5.º A" });
  addPupils(home.database, CLASS, [{ name: "Eva" }]);
  changeSet(home.database, SET, { title: "Dead ends" });
  for (const desk of [coach, home, coach]) await desk.sync();
  const copy = coachOn(openStore());
  await importBackup(copy.store, toBackup(revisionsOfClass(coach.store, CLASS)));
  await loadHandIns(copy.database, CLASS);
  for (const { database, solved } of [coach, home, copy])
    assert.deepEqual(
      [classTable(database).get(CLASS).title, getSet(database, SET).title, solved()],
      ["5.º A", "Dead ends", [1, 0, 0]],
    );
  removeClass(home.database, CLASS);
  for (const desk of [home, coach]) await desk.sync();
  await ana.link.sync();
  assert.deepEqual(
    [
      await callClasses("pupil", keyOfMember(cards[0].secret), { exchange: {}, edition: "" }).catch(
        ({ code }) => code,
      ),
      coach.desks.get(CLASS).status.value,
    ],
    ["no-key", "missing"],
  );
});

test("undoing the wrong child's arrival takes their work out of the table, and a replaced card keeps it", async (t) => {
  const { coach, cards } = await classroom(t);
  const link = coach.desks.get(CLASS);
  await link.setJoining(true);
  const taken = { ...cards[0], secret: newSecret() };
  await callClasses("join", keyOfMember(taken.secret), { code: link.view.value.code, person: taken.id });
  const impostor = await pupilWith(taken);
  impostor.solve("f-1");
  await impostor.link.sync();
  await coach.sync();
  assert.deepEqual(coach.solved(), [1, 0]);
  await link.undoArrival(link.view.value.arrivals[0]);
  await impostor.link.sync();
  assert.deepEqual([coach.solved(), impostor.link.status.value], [[0, 0], "shut-out"]);

  const ana = await pupilWith(cards[0]);
  assert.equal(workTable(ana.store).get(SET), null);
  ana.solve("f-2");
  await ana.link.sync();
  const secret = newSecret();
  pupilTable(coach.database, CLASS).update(cards[0].id, { secret });
  await coach.sync();
  await ana.link.sync();
  const again = await pupilWith({ ...cards[0], secret });
  assert.deepEqual(
    [coach.solved(), ana.link.status.value, Object.keys(workTable(again.store).get(SET).answers)],
    [[1, 0], "shut-out", ["f-2"]],
  );
});

test("a live best of three seats each game as it comes up, keeps a result for a closed desk, and can be paused and restarted", async (t) => {
  const { server, coach, cards } = await classroom(t);
  const plan = {
    title: "Cup",
    rules: "faisca",
    system: "knockout",
    bestOf: 3,
    members: cards,
    classIds: [CLASS],
  };
  const desk = Desk.begin(coach.database, plan);
  desk.playLive(5, false);
  await coach.desks.host(desk.id, true, CLASS);
  const ana = await pupilWith(cards[0]);
  assert.deepEqual(ana.links.openEvents(), [desk.id]);
  ana.links.enter(desk.id);
  const event = ana.links.event(desk.id);
  const now = async () => {
    await coach.sync();
    await event.sync();
    return event.state.value;
  };
  const resign = (game) => server.outcome(`/${game.code}/resign`, {}, { token: event.key });
  const first = await now();
  assert.deepEqual([first.notice.showsTargets, first.note.rival], [false, "Rui"]);
  desk.changeLive({ isPaused: true });
  assert.equal((await now()).game.paused, true);
  desk.changeLive({ isPaused: false });
  desk.restartLive(liveGamesOf(desk.state)[0].key);
  const restarted = await now();
  assert.notEqual(restarted.game.code, first.game.code);
  assert.match(await resign(first.game), /^4/);
  assert.equal(await resign(restarted.game), "200");
  await server.kill();
  await server.restart();
  const second = await now();
  assert.deepEqual([second.game.end, desk.state.rounds[0][0].schedule.length], [null, 2]);
  await resign(second.game);
  const { notice, note } = await now();
  assert.deepEqual([notice.isFinished, note.outcome, note.rank], [true, "lost", 2]);
  await coach.sync();
  assert.deepEqual((await pupilWith(cards[1])).links.openEvents(), []);
});

test("a pupil's rating reaches the coach with their work, and stays fresh after it", async (t) => {
  const { coach, cards } = await classroom(t);
  const ana = await pupilWith(cards[0]);
  ana.solve("f-1");
  for (const [i, id] of ["f-8", "f-9"].entries()) {
    recordFirstTry(ana.store.person, id, { rules: "faisca", plies: 3 }, true);
    await ana.link.sync();
    await coach.sync();
    const [{ value, results }] = seasonOf(coach.store, CLASS).pupils[0].ratings;
    assert.deepEqual([value, results], [puzzleRatingOf(ana.store.person, "faisca").value, i + 1]);
  }
});

test("undoing a class's deletion brings back its work and its pupils' devices", async (t) => {
  const { coach, cards } = await classroom(t);
  const ana = await pupilWith(cards[0]);
  ana.solve("f-1");
  await ana.link.sync();
  await coach.sync();
  const hostAgain = coach.desks.undoOf(CLASS);
  const { undo } = undoable(coach.database, () => removeClass(coach.database, CLASS));
  await coach.sync();
  await ana.link.sync();
  assert.deepEqual([ana.links.isCutOff, ana.links.delivers(SET)], [true, false]);
  undo();
  await hostAgain();
  ana.solve("f-2");
  await ana.link.sync();
  await coach.sync();
  assert.deepEqual([ana.links.delivers(SET), coach.solved()], [true, [2, 0]]);
});

test("the coach's renaming reaches a device, and a name that the child then chooses stays", async (t) => {
  const { coach, cards } = await classroom(t);
  const [{ id }, ana] = [cards[0], await pupilWith(cards[0])];
  pupilTable(coach.database, CLASS).update(id, { name: "Ana Costa" });
  await coach.sync();
  await ana.link.sync();
  assert.equal(ana.store.players.nameOf(id), "Ana Costa");
  ana.store.players.rename(id, "Anita");
  await ana.link.sync();
  assert.equal(ana.store.players.nameOf(id), "Anita");
});
