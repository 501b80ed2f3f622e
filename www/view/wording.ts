/** Puts a mode's messages into the player's language. */

import { lackingLines } from "../engine/positions";
import type { Snapshot } from "../engine/values";
import { dayInWords } from "../messages/dates";
import type { Messages, Who } from "../messages/messages";
import type { Opponent } from "../play/options";
import type { Message } from "../play/status";
import type { ReviewModel } from "../play/view-model";
import { moveName } from "./move-name";
import { reasonsInWords } from "./reasons";
import { mistakeInWords, momentInWords } from "./review-wording";

export function opponentName(opponent: Opponent, messages: Messages): string {
  if (typeof opponent === "number") return messages.level(opponent);
  return opponent === "link" ? messages.settings.byLink : messages.twoPlayers;
}

export function reviewCaption({ slips: mistakes, leaders, done }: ReviewModel, { review }: Messages): string {
  if (!done) return review.working;
  return mistakes.length > 0
    ? review.mistakes(mistakes.length)
    : leaders.includes(null)
      ? review.unproven
      : review.flawless;
}

function ending(loser: Who, position: Snapshot, { end, why }: Messages): string {
  const [cell, lacking] = [position.at ?? "", lackingLines(position)];
  if (position.end?.reason === "no-free-cell") return end.stuck(end.cannot[loser], cell, end.noFreeCell);
  // With two hands, the tile may still lie in the other one.
  if (!position.tiles.shared) return why.lacks(why.subject[loser], loser === "you", cell, lacking);
  return end.stuck(end.cannot[loser], cell, end.noSuitableTile(lacking));
}

type Wordings = { [Type in Message["type"]]: (message: Message & { type: Type }) => string };

function wordings(messages: Messages, texts: Record<string, string>): Wordings {
  const { prompt, tap, hint, analysis, puzzle, replay, review, link, played, why, set } = messages;
  return {
    turn: ({ who }) => messages.turn[who],
    wins: ({ who }) => messages.wins[who],
    leads: ({ who }) => messages.leads[who],
    played: ({ who, move }) => `${played[who]} ${moveName(move)}.`,
    "cannot-play": ({ who, position }) => ending(who, position, messages),
    lot: ({ winner }) => messages.lot[winner],
    "link-seat": ({ seat }) => link.seat[seat],
    "link-unsent": () => link.unsent,
    "link-invite": () => link.invite,
    "link-awaited": () => link.awaited,
    "choose-first": () => prompt.first,
    "choose-first-target": ({ cell }) => prompt.aim(cell),
    "choose-target": ({ cell }) => prompt.point(cell),
    "no-target": ({ cell }) => prompt.stuck(cell),
    "game-over": () => tap.over,
    wait: () => tap.wait,
    "use-buttons": () => tap.replay,
    explore: () => replay.explore,
    "is-origin": ({ cell }) => tap.origin(cell),
    occupied: ({ cell }) => tap.occupied(cell),
    filled: ({ cell }) => tap.filled(cell),
    "not-in-line": ({ from, to }) => tap.notInLine(from, to),
    "no-tile-left": ({ cell, lines }) => tap.noTileLeft(cell, lines),
    "hint-pending": () => hint.looking,
    "hint-result": ({ result, plies }) => (result === "win" ? hint.win(plies) : hint[result]),
    "hint-lines": ({ lines }) => hint.length(lines),
    "hint-move": ({ result, move }) => hint.move[result](moveName(move)),
    "analysis-pending": () => analysis.working,
    "analysis-tally": ({ wins, losses, unknown }) => analysis.tally(wins, losses, unknown),
    "analysis-key": () => analysis.key,
    "puzzle-find": () => puzzle.find,
    "puzzle-checking": () => puzzle.checking,
    "puzzle-task": ({ plies }) => puzzle.task(plies),
    "puzzle-where": () => puzzle.where,
    "answer-given": ({ move }) => messages.answer.given(moveName(move)),
    "answer-open": () => messages.answer.open,
    "answer-date": ({ date }) => messages.answer.date(dayInWords(date, messages.locale)),
    "set-score": ({ solved, total }) => set.score(solved, total),
    "set-cost": ({ mistakes, hints }) => set.cost(mistakes, hints),
    "puzzle-good": () => puzzle.good,
    "puzzle-go-on": ({ plies }) => puzzle.goOn(plies),
    "puzzle-unjudged": () => puzzle.unjudged,
    "puzzle-loses": ({ move }) => puzzle.loses(moveName(move)),
    "puzzle-refuted": ({ plies }) => puzzle.refuted(plies),
    "puzzle-solved": () => puzzle.solved,
    solution: () => puzzle.solution,
    "solution-watch": () => puzzle.watch,
    "solution-copied": () => puzzle.copied,
    "replay-tile": ({ tile, total }) => (tile === 0 ? replay.start : replay.tile(tile, total)),
    "mistake-title": ({ sight }) => review.titles[sight === "clear" ? "missed-win" : sight],
    mistake: (mistake) => mistakeInWords(mistake, messages),
    "moment-title": ({ kind }) => review.titles[kind],
    moment: (moment) => momentInWords(moment, messages),
    variation: () => replay.variation,
    glyph: ({ glyph }) => messages.study.glyphs[glyph] ?? "",
    why: () => messages.actions.showWhy,
    "why-choose": () => why.choose,
    "why-working": () => why.working,
    "why-wins": ({ move }) => why.wins(moveName(move)),
    "why-loses": ({ move }) => why.loses(moveName(move)),
    "why-try": () => why.tryIt,
    "why-tried": ({ count, total }) => why.tried(count, total),
    "why-seen": ({ count, total }) => why.seen(count, total),
    "why-done": () => why.done,
    reasons: ({ explanation, who }) => reasonsInWords(explanation, who, messages),
    "line-move": ({ who, move }) => `${messages.names[who]} · ${moveName(move)}.`,
    host: ({ key }) => texts[key] ?? "",
  };
}

/** `texts` has the words for `host` messages. */
export function inWords(list: Message[], messages: Messages, texts: Record<string, string> = {}): string {
  const table = wordings(messages, texts);
  return list.map((message) => (table[message.type] as (message: Message) => string)(message)).join(" ");
}
