// The site on a device that has been used, with the address of each of its screens.
import { readFileSync } from "node:fs";
import { linkTo, NO_TILE, THROWN } from "./fixtures.mjs";

/** What release 0.1.0 stored for a player, an author, a coach and an organiser, with the ids and links of their work. */
export const USED_DEVICE = JSON.parse(readFileSync("tests/data/used-device-0.1.0.json", "utf8"));

/** Gives a new profile what `device` has stored. */
export function restore(context, { storage }) {
  const fill = (entries) => location.hostname && !localStorage.length && Object.assign(localStorage, entries);
  return context.addInitScript(fill, { ...storage });
}

const each = (start, ends) => ends.map((end) => `./#${start}${end}`);

/** By feature. The first address of each is its way in. */
export function screensOf({
  set,
  packedSet,
  study,
  packedStudy,
  game,
  desks: [swiss, , knockout],
  tableKey,
}) {
  return {
    play: [
      "./#rules=faisca&side=first",
      linkTo(NO_TILE, "&opponent=2&side=second"),
      linkTo("faisca: f3 c3"),
      linkTo(THROWN, "&mode=replay"),
      linkTo("b2 b3 c4"),
      linkTo("b2 b3 d3", "&match=a"),
      ...each("", ["view=settings", "share=game"]),
    ],
    menu: each("page=", [
      "more",
      "ladder",
      "ratings",
      "history",
      `review&id=${game}`,
      "open",
      "print",
      "print&kind=worksheet",
      "clubs",
    ]),
    learn: each("page=learn", [
      "",
      "&rules=faisca",
      ...[0, 1].map((step) => `&rules=classic&chapter=dead-end&step=${step}`),
      "&rules=faisca&chapter=fighting-on&step=1",
      "&rules=faisca&chapter=finish&step=7",
    ]),
    puzzles: each("", [
      "page=puzzles",
      "puzzle=daily",
      "puzzle=c-1%20c-2",
      "page=puzzles&practice=next",
      "page=puzzles&practice=sprint",
      "page=puzzles&practice=themes",
      "page=puzzles&practice=slips",
    ]),
    editor: each(`page=editor&id=${study}`, [
      "&tile=2",
      "&tile=0&tool=setup",
      ...["comment", "draw", "details", "set"].map((tool) => `&tile=2&tool=${tool}`),
      "&share=study",
    ]),
    studies: each("", [
      "page=studies",
      `study=${packedStudy}&mode=replay&tile=2`,
      `study=${packedStudy}&page=print`,
    ]),
    set: each(`set=${packedSet}`, ["", "&share=list", "&share=hand-in", "&share=whose", "&page=print"]),
    coach: [
      "./#page=coach",
      ...each(`page=coach&id=${set.id}&show=`, [
        "puzzles",
        "link",
        "results",
        "results&share=child0",
        `mistake&key=${set.items[2].key}`,
        "table",
        "class",
        "cards",
        "season",
        "weeks",
        "report",
        "results&share=scan",
      ]),
    ],
    desk: [
      ...each(`page=tournaments&id=${swiss}&show=`, [
        "rounds",
        "rounds&share=board-2",
        "standings",
        "players",
        "display",
        "print",
        `game&key=${tableKey}`,
      ]),
      ...each("page=tournaments", ["", "&show=new", `&id=${knockout}&show=standings`]),
    ],
  };
}
