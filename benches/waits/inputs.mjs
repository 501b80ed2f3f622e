// Seeded inputs of any size, in forms that both builds read.

// Types are checked before the package is built, so they come from its source.
/** @param {string} file */
const built = (file) => import(new URL(`../../lib/${file}`, import.meta.url).href);
/** @type {typeof import("../../www/engine/library")} */
const { Game, puzzles, writeStudies } = await built("engine.js");
/** @type {typeof import("../../www/engine/tournament-library")} */
const { Tournament } = await built("tournament.js");

/** Whole numbers below a limit. @param {number} seed */
export function seeded(seed) {
  let state = seed;
  return (/** @type {number} */ limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** The records of a random game, from its first tile to its last. @type {(rules: string, seed: number) => string[]} */
export function randomGame(rules, seed) {
  const [game, random] = [new Game(rules), seeded(seed)];
  const records = [];
  for (let moves = game.legalMoves(); moves.length > 0; moves = game.legalMoves()) {
    game.play(/** @type {(typeof moves)[0]} */ (moves[random(moves.length)]));
    records.push(String(game));
  }
  game.free();
  return records;
}

/** A Faísca study with that many variations of up to six moves, of which one in five has a comment. @param {number} variations */
export function study(variations) {
  const random = seeded(variations);
  /** @type {any} */
  const root = { rules: "faisca", tags: { Event: "A long study" }, next: [] };
  for (let made = 0; made <= variations; ) {
    const game = new Game("faisca");
    let [node, added] = [root, 0];
    for (
      let moves = game.legalMoves();
      moves.length > 0 && added < (made === 0 ? 24 : 6);
      moves = game.legalMoves()
    ) {
      const follows = node.next.length > 0 && random(6) > 0;
      const move = game.play(
        follows ? node.next[random(node.next.length)].move : moves[random(moves.length)],
      );
      let next = node.next.find(
        (/** @type {any} */ one) => one.move.from === move.from && one.move.to === move.to,
      );
      if (!next) {
        next = { move, comment: random(5) === 0 ? "Worth a look." : "", next: [] };
        node.next.push(next);
        added++;
      }
      node = next;
    }
    game.free();
    made += Math.min(added, 1);
  }
  return writeStudies([root]);
}

/** As many of the shortest variations as fit in that many bytes. @param {number} bytes */
export const wideStudy = (bytes) => `classic: b2 b3 d3${" (a3)".repeat(Math.floor((bytes - 17) / 5))}`;

/** @param {number} count */
export function studySet(count) {
  const all = puzzles("faisca");
  return Array.from(
    { length: count },
    (_, i) => `[Event "Problem ${i + 1}"]\n${all[i % all.length]?.record}`,
  ).join("\n\n");
}

/** A Swiss after that many rounds of random results. @type {(size: number, rounds: number) => string} */
export function swiss(size, rounds) {
  const players = Array.from({ length: size }, (_, i) => `Player ${i + 1}`);
  const [tournament, random] = [new Tournament({ system: "swiss", players, seed: size }), seeded(size)];
  for (let round = 0; round < rounds; round++)
    for (const board of tournament.pairRound().keys())
      tournament.setResult(round, board, random(2) ? "first" : "second");
  return String(tournament);
}

/** What the release stored for a set of 100 puzzles that a class of that size has handed in. @param {number} children */
export function handedIn(children) {
  const [random, keys] = [
    seeded(children),
    puzzles("classic")
      .slice(0, 100)
      .map(({ id }) => id),
  ];
  const answer = () => ({ solved: random(4) > 0, watched: false, mistakes: random(3), hints: 0, wrong: "" });
  const names = Array.from({ length: children }, (_, i) => `Child ${i + 1}`);
  const handIns = names.map((name, i) => [
    `handin:big:child${i}`,
    { name, time: 1, answers: Object.fromEntries(keys.map((key) => [key, answer()])) },
  ]);
  return {
    "set:big": { title: "A long set", items: keys.map((key) => ({ key })), changed: 1 },
    ...Object.fromEntries(handIns),
  };
}
