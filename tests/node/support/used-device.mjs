// A device on which a player, an author, a coach and an organiser have all been at work.

import { loadTournaments } from "../../../www/engine/tournaments.ts";
import { packText } from "../../../www/links/packed-text.ts";
import { packHandIn } from "../../../www/site/model/homework/hand-in-link.ts";
import { takeIn } from "../../../www/site/model/homework/hand-ins.ts";
import { packSet, unpackSet } from "../../../www/site/model/homework/set-link.ts";
import * as coach from "../../../www/site/model/homework/sets.ts";
import { addPupils, changeClass } from "../../../www/site/model/rosters/classes.ts";
import { Desk } from "../../../www/site/model/tournaments/desk.ts";
import { seatingOf } from "../../../www/site/model/tournaments/tables.ts";
import { NO_CELL, THROWN, WIN_IN_THREE } from "../../games.mjs";
import { seeded } from "../../seeded.mjs";
import { Tab } from "./browser.mjs";
import { openSet, playBest } from "./homework.mjs";

export const STUDY =
  '[Event "Final da Taça"] [First "Inês"] [Second "Rui"] d2 d1 c1 {Olha para a1. [%cal Gc1a1]} a1! (c2 a2) a3 c3';
const GIVEN = "Inês Rui Eva Tomás Carolina João Beatriz Duarte Leonor Maria_Margarida".split(" ");
const FAMILY = "Silva Ferreira Matos Albuquerque Sá Gonçalves Pinto Rodrigues Lopes Cunha".split(" ");

const nameOf = (i) =>
  [
    GIVEN[i % 10].replace("_", " "),
    i >= 100 && FAMILY[Math.floor(i / 100)],
    FAMILY[(i + Math.floor(i / 10)) % 10],
  ]
    .filter(Boolean)
    .join(" ");

/** A class, a set and the hand-ins of all but its last child. It gives the first of those. */
async function markSet(database, set, members) {
  const [below, keys] = [seeded(1), set.items.map(({ key }) => key)];
  changeClass(database, set.id, { title: "5.º A" });
  addPupils(database, set.id, members);
  coach.changeSet(database, set.id, { title: set.title, items: set.items, classId: set.id });
  const answerTo = (key) => {
    const mistakes = below(3);
    const wrong = mistakes > 0 && key === keys[0] ? "a4 c4" : "";
    return [key, { solved: below(5) > 0, watched: below(9) === 0, mistakes, hints: 0, wrong }];
  };
  const handIns = members.slice(0, -1).map(({ name }, i) => {
    const answers = Object.fromEntries(keys.map(answerTo));
    return { set: { ...set, keys }, child: `child${i}`, source: "phone", name, time: 1.8e12, answers };
  });
  await takeIn(database, handIns);
  return handIns[0];
}

/** In its second round. */
function beginTournament(database, system, members) {
  const desk = Desk.begin(database, {
    title: "Taça da primavera",
    rules: "faisca",
    system,
    rounds: 4,
    bestOf: 1,
    members,
  });
  for (const [i, { games }] of seatingOf(desk.state, 0).entries())
    if (games[0]) desk.setWinner(games[0].key, i % 3 ? "first" : "second");
  desk.pairRound();
  desk.setWinner(seatingOf(desk.state, 1)[0].games[0].key, "first");
  return desk;
}

export async function usedDevice({ children = 9, puzzles = 5 } = {}) {
  await loadTournaments();
  const tab = new Tab();
  for (const record of [NO_CELL, THROWN]) tab.visit(`#game=${record}&opponent=2&side=first`);
  const { store, database } = tab.visit("#game=b2 b3 d3");
  const members = Array.from({ length: children }, (_, i) => ({ name: nameOf(i) }));
  const items = Array.from({ length: puzzles }, (_, i) =>
    i ? { key: `c-${i}` } : { key: "", study: WIN_IN_THREE },
  );
  const packedSet = await packSet({ id: "week1", title: "Semana 3", items });
  const set = await unpackSet(packedSet);
  playBest(openSet(store, set));
  return {
    store,
    database,
    set,
    packedSet,
    handIn: await packHandIn(await markSet(database, set, members)),
    study: store.studies.create(STUDY).id,
    packedStudy: await packText(STUDY),
    game: tab.entries.find(({ record }) => record === THROWN).id,
    desks: ["swiss", "round-robin", "knockout"].map((system) => beginTournament(database, system, members)),
  };
}
