/** A language's table with the players' own names in it. */
import type { Player } from "../engine/values";
import type { Messages } from "./messages";

/** A longer name is cut, so that a sentence still fits the status line. */
const MAX_LETTERS = 20;

/** A player without a name stays the first or the second. */
export function withNames(messages: Messages, names: Partial<Record<Player, string>> = {}): Messages {
  const { named, end, why } = messages;
  const renamed = <Table>(table: Table, phrase = (name: string): string => name): Table => {
    const entries = Object.entries(names).flatMap(([player, name]) => {
      const letters = [...name];
      const short = letters.length > MAX_LETTERS ? `${letters.slice(0, MAX_LETTERS - 1).join("")}…` : name;
      return name ? [[player, phrase(short)]] : [];
    });
    return { ...table, ...Object.fromEntries(entries) };
  };
  return {
    ...messages,
    names: renamed(messages.names),
    turn: renamed(messages.turn, named.turn),
    wins: renamed(messages.wins, named.wins),
    played: renamed(messages.played, named.played),
    leads: renamed(messages.leads, named.leads),
    end: { ...end, cannot: renamed(end.cannot, named.cannot) },
    why: { ...why, subject: renamed(why.subject) },
  };
}
