// `sinapsis/tournament` as a programmer calls it. Pairing and ranking are tested in the crate.
import assert from "node:assert/strict";
import { Tournament } from "sinapsis/tournament";
import { test } from "vitest";

const players = ["Ana", "Rui", "Eva"];
const create = (system = "swiss") => new Tournament({ system, players, seed: 1 });

test("pairings and standings are plain objects with the documented fields", () => {
  const tournament = create();
  assert.deepEqual(
    tournament.pairRound([
      [2, 0],
      [1, null],
    ]),
    [
      { first: 2, second: 0, result: null },
      { first: 1, second: null, result: "first" },
    ],
  );
  assert.throws(() => tournament.pairRound(), { code: "round-open" });
  tournament.setResult(0, 0, "second");
  assert.deepEqual(Tournament.parse(String(tournament)).standings()[0], {
    player: 1,
    name: "Rui",
    rank: 1,
    points: 1,
    buchholz: 0.5,
    progressive: 1,
  });
});

test("a seed gives the same pairings each time, and 501 players are refused", () => {
  assert.deepEqual(create().pairRound(), create().pairRound());
  assert.throws(() => new Tournament({ system: "swiss", players: Array(501).fill("A") }), {
    code: "too-long",
  });
});

test("no argument traps the module, and a refused call changes nothing", () => {
  const endless = {
    *[Symbol.iterator]() {
      for (;;) yield "x";
    },
  };
  const bad = [
    -1,
    1.5,
    Number.NaN,
    2 ** 53,
    9n ** 30n,
    "x".repeat(300),
    {},
    [{}],
    [[0, 0]],
    Array(1e9),
    endless,
    Symbol("s"),
    () => {},
  ];
  const tournament = create("knockout");
  tournament.pairRound();
  const saved = String(tournament);
  const calls = [
    (value) => new Tournament(value),
    (value) => new Tournament({ system: value, players }),
    (value) => new Tournament({ system: "swiss", players: value }),
    (value) => new Tournament({ system: "swiss", players, seed: value }),
    (value) => Tournament.parse(value),
    (value) => tournament.add(value),
    (value) => tournament.setPresent(value, true),
    (value) => tournament.setPresent(0, value),
    (value) => tournament.pairRound(value),
    (value) => tournament.setResult(value, 0, "first"),
    (value) => tournament.setResult(0, value, "first"),
    (value) => tournament.setResult(0, 0, value),
  ];
  for (const call of calls)
    for (const value of bad)
      assert.throws(() => call(value), { code: /^(bad-option|too-long|unreadable)$/ }, String(call));
  assert.equal(String(tournament), saved);
});
