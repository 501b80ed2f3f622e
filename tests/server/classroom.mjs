// A class of two on the built server, with the site's own stores for its desks and its pupils.
import assert from "node:assert/strict";
import { vi } from "vitest";
import { DeskLinks } from "../../www/site/model/classroom/desk-links.ts";
import { hostingTable } from "../../www/site/model/classroom/memberships.ts";
import { PupilLinks } from "../../www/site/model/classroom/pupil-links.ts";
import { deskSecret } from "../../www/site/model/homework/desk-keys.ts";
import { marksOf } from "../../www/site/model/homework/marks.ts";
import { changeSet, giveSet } from "../../www/site/model/homework/sets.ts";
import { addAnswers } from "../../www/site/model/homework/work.ts";
import { addPupils, cardOfPupil, listPupils } from "../../www/site/model/rosters/classes.ts";
import { openStore } from "../node/support/storage.mjs";
import { serverFor } from "./support.mjs";

export const [CLASS, SET] = ["class5a", "week1"];
export const RIGHT = { solved: true, mistakes: 0, hints: 0, watched: false, wrong: "" };

export function coachOn({ storage, store, database }) {
  const desks = DeskLinks.of(store);
  const sync = () => Promise.all(desks.list().map((link) => link.sync()));
  return {
    storage,
    store,
    database,
    desks,
    sync,
    solved: () => marksOf(store, SET).rows.map(({ solved }) => solved),
  };
}

export async function pupilWith(card) {
  const { store, errors } = openStore();
  store.players.adopt(card);
  store.player = card.id;
  const links = PupilLinks.of(store);
  const [link] = links.own();
  await link.sync();
  return { store, errors, links, link, solve: (key) => addAnswers(store, card.id, SET, { [key]: RIGHT }) };
}

export async function classroom(t) {
  const [server, { fetch }] = [await serverFor(t), globalThis];
  vi.spyOn(globalThis, "fetch").mockImplementation((path, options) =>
    fetch(new URL(path, server.url), options),
  );
  const coach = coachOn(openStore());
  const { database } = coach;
  addPupils(database, CLASS, [{ name: "Ana" }, { name: "Rui" }]);
  changeSet(database, SET, { title: "Week 1", items: [{ key: "f-1" }, { key: "f-2" }], classId: CLASS });
  giveSet(database, SET);
  await coach.desks.host(CLASS, false);
  const anotherDesk = async () => {
    const other = coachOn(openStore());
    assert.ok(await other.desks.adopt(deskSecret(database, hostingTable(database).get(CLASS).desk)));
    return other;
  };
  return {
    server,
    coach,
    anotherDesk,
    cards: listPupils(database, CLASS).map((pupil) => cardOfPupil(database, CLASS, pupil)),
  };
}
