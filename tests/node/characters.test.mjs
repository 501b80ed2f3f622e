// The characters: their styles as their moves show them, their ratings, and levels between the whole ones.
import assert from "node:assert/strict";
import { test } from "vitest";
import { Game } from "../../pkg/sinapsis.js";
import { MESSAGES } from "../../www/messages/index.ts";
import { LANGUAGES } from "../../www/messages/language.ts";
import { opponentOfGame } from "../../www/play/game-state.ts";
import { CHARACTERS, RATED_RULES, ratingOfLevel } from "../../www/site/model/ladder/characters.ts";
import { CHARACTER_MESSAGES } from "../../www/site/ui/characters/messages/index.ts";
import { solve, TestBoard } from "./support/board.mjs";
import { Tab } from "./support/browser.mjs";

const SIZES = { classic: [4, 4], faisca: [6, 5] };
const place = (cell) => [cell.charCodeAt(0) - 97, Number(cell[1]) - 1];
const isEdge = ({ to }, { rules }) => place(to).some((at, axis) => at === 0 || at === SIZES[rules][axis] - 1);
const tilesBeside = ({ from, to }, { taken }) =>
  [from, ...taken].filter((cell) => Math.hypot(...place(cell).map((at, axis) => at - place(to)[axis])) === 1)
    .length;

/** What each description claims, as a score for a move. None of this comes from the engine's own styles. */
const CLAIMS = {
  chick: ({ lines }) => lines === 1,
  crab: ({ from, to }) => from[1] === to[1],
  rabbit: ({ lines }) => lines === 2,
  mouse: isEdge,
  cat: (move, turn) => Math.min(2, tilesBeside(move, turn)),
  giraffe: ({ from, to }) => from[0] === to[0],
  fox: (move, { answers }) => -answers(move),
  bear: ({ lines }, { hand }) => hand[lines - 1] === Math.max(...hand),
  owl: (move, turn) => !isEdge(move, turn),
  whale: (move, turn) => -Math.min(2, tilesBeside(move, turn)),
  dragon: ({ lines }) => lines === 3,
};

/** The turns of seeded random games in which the end is still out of most sight. */
function turnsOf(rules, games, [first, last]) {
  return Array.from({ length: games }).flatMap((_, seed) => {
    const [game, turns] = [new Game(rules), []];
    for (let tile = 0; tile <= last && game.legalMoves().length > 0; tile++) {
      const [record, moves, { tiles, toMove }] = [String(game), game.legalMoves(), game.state()];
      const answers = ({ to }) => Game.parse(`${record} ${to}`).legalMoves().length;
      const taken = record.split(" ").slice(1);
      if (tile >= first)
        turns.push({ rules, record, moves, answers, taken, hand: tiles[toMove], seed: seed * 32 + tile });
      game.play(solve({ kind: "move", record, level: 1, seed }));
    }
    return turns;
  });
}

const TURNS = { classic: turnsOf("classic", 60, [1, 4]), faisca: turnsOf("faisca", 25, [9, 14]) };

for (const { id, level, style } of CHARACTERS.slice(0, -1))
  test(`the ${id} plays as its description says, and more so than its level alone`, () => {
    for (const [rules, turns] of Object.entries(TURNS)) {
      const claim = (move, turn) => Number(CLAIMS[id](move, turn));
      const choices = turns.filter((turn) => new Set(turn.moves.map((move) => claim(move, turn))).size > 1);
      const share = (styled) =>
        choices.filter((turn) => {
          const move = solve({ kind: "move", record: turn.record, level, seed: turn.seed, style: styled });
          return turn.moves.every((other) => claim(other, turn) <= claim(move, turn));
        }).length / choices.length;
      const [own, plain] = [share(style), share(undefined)];
      assert.ok(
        choices.length > 100 && own >= 0.45 && own >= plain + 0.1,
        `${rules}: ${own} against ${plain}`,
      );
    }
  });

test("each character is rated above the one before, and a level between two lies between them", () => {
  for (const rules of RATED_RULES) {
    const ratings = CHARACTERS.map(({ level }) => ratingOfLevel(rules, level));
    assert.ok(ratings[0] === 400 && ratings.every((rating, i) => i === 0 || rating > ratings[i - 1]), rules);
    assert.equal(ratingOfLevel(rules, 3.25), (ratingOfLevel(rules, 3) + ratingOfLevel(rules, 3.5)) / 2);
  }
});

test("a whole level has one name, on the site and in the element", () => {
  for (const language of LANGUAGES)
    assert.deepEqual(
      CHARACTERS.filter(({ level }) => Number.isInteger(level)).map(
        ({ id }) => CHARACTER_MESSAGES(language)[id].name,
      ),
      MESSAGES(language).levels.map(([name]) => name),
    );
});

test("a board searches in the style that its host gives a level, and otherwise in none", () => {
  const stylesAsked = (opponent, levels) => {
    const [board, asked] = [new TestBoard(), []];
    board.answer = (request) => void asked.push(request.style);
    board.controller.setHost({ levels });
    board.set({ opponent, side: "second" }).controller.start();
    return board.settle() && asked;
  };
  const levels = [{ level: 2.5, style: "edge", name: "Mouse", description: "" }];
  assert.deepEqual(
    [stylesAsked("2.5", levels), stylesAsked("2.6", levels), stylesAsked("2.5")],
    [["edge"], [undefined], [undefined]],
  );
});

test("any level comes through a link, a reload and a new tab, and is the one that played", () => {
  const tab = new Tab().visit("#opponent=5.4&side=first");
  tab.board.playOn();
  assert.deepEqual([tab.entries[0].playedBy, tab.errors], [5.4, []]);
  for (const { board } of [new Tab(tab.storage), tab.reload()])
    assert.equal(opponentOfGame(board.press("playAgain").game), 5.4);
  assert.equal(opponentOfGame(new TestBoard({ opponent: " 2,5 " }).game), 2.5);
});
