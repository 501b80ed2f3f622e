// `npm run ladder`: measures the characters' ratings in seeded games, and writes them for the site.
import { readFileSync, writeFileSync } from "node:fs";
import { Engine, Game, initSync, Job } from "../pkg/sinapsis.js";

const FOLDER = new URL("../www/site/model/ladder/", import.meta.url);
const CHARACTERS = JSON.parse(readFileSync(new URL("characters.json", FOLDER), "utf8"));
/** For each pair of characters, by game. Faísca's take far longer. */
const GAMES = { classic: 2000, faisca: 400 };
/** Each character meets so many of those above it. */
const REACH = 2;
/** The first character's rating, which fixes the scale. */
const ANCHOR = 400;

initSync({ module: readFileSync(new URL("../pkg/sinapsis_bg.wasm", import.meta.url)) });
const engine = new Engine();

/** The index of the winner among `players`, of whom the first starts. */
function play(rules, players, seed) {
  const game = new Game(rules);
  let tiles = 0;
  for (; game.legalMoves().length > 0; tiles++) {
    const { level, style } = players[tiles % 2];
    const job = new Job({ kind: "move", record: String(game), level, style, seed: seed * 64 + tiles });
    while (!job.step(engine, Infinity));
    game.play(job.answer());
    job.free();
  }
  game.free();
  return (tiles + 1) % 2;
}

/** The share of its games that `strong` wins, starting every other one. */
function playMatch(rules, weak, strong, firstSeed) {
  let wins = 0;
  for (let i = 0; i < GAMES[rules]; i++)
    if (play(rules, i % 2 ? [weak, strong] : [strong, weak], firstSeed + i) === i % 2) wins++;
  return wins / GAMES[rules];
}

/** The likeliest ratings under Elo's curve, by Zermelo's iteration for the Bradley-Terry model. */
function fit(matches) {
  let strengths = CHARACTERS.map(() => 1);
  for (let round = 0; round < 100_000; round++)
    strengths = strengths.map((_, i) => {
      let [wins, weight] = [0, 0];
      for (const { weak, strong, share } of matches.filter(
        ({ weak, strong }) => i === weak || i === strong,
      )) {
        wins += i === strong ? share : 1 - share;
        weight += 1 / (strengths[weak] + strengths[strong]);
      }
      return wins / weight;
    });
  return strengths.map(
    (strength) => 10 * Math.round((ANCHOR + 400 * Math.log10(strength / strengths[0])) / 10),
  );
}

function measure(rules) {
  const matches = [];
  for (let weak = 0; weak < CHARACTERS.length; weak++)
    for (let strong = weak + 1; strong <= Math.min(weak + REACH, CHARACTERS.length - 1); strong++) {
      const share = playMatch(rules, CHARACTERS[weak], CHARACTERS[strong], matches.length * GAMES[rules]);
      console.log(
        `${rules}: ${CHARACTERS[strong].id} beats ${CHARACTERS[weak].id} in ${Math.round(share * 100)}%`,
      );
      matches.push({ weak, strong, share });
    }
  return Object.fromEntries(fit(matches).map((rating, i) => [CHARACTERS[i].id, rating]));
}

const ratings = Object.fromEntries(Object.keys(GAMES).map((rules) => [rules, measure(rules)]));
console.table(ratings);
writeFileSync(new URL("ratings.json", FOLDER), `${JSON.stringify(ratings, null, 2)}\n`);
