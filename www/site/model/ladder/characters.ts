/** The site's opponents. A game against a character's level is played by that character. */
import LISTED from "./characters.json" with { type: "json" };
import RATINGS from "./ratings.json" with { type: "json" };

export type CharacterId = keyof typeof RATINGS.classic;

export interface Character {
  id: CharacterId;
  level: number;
  /** The engine's name for it. Perfect play has none. */
  style?: string;
}

/** From the weakest. */
export const CHARACTERS = LISTED as [Character, ...Character[]];

/** The games in which the characters' ratings have been measured. */
export type RatedRules = keyof typeof RATINGS;
export const RATED_RULES = Object.keys(RATINGS) as RatedRules[];

export const isRated = (rules: string): rules is RatedRules => Object.hasOwn(RATINGS, rules);

export const characterAt = (level: unknown): Character | undefined =>
  CHARACTERS.find((character) => character.level === level);

/** A level between two characters has a rating between theirs. */
export function ratingOfLevel(rules: RatedRules, level: number): number {
  const above = CHARACTERS.find((character) => character.level >= level) ?? CHARACTERS[0];
  const below = CHARACTERS[CHARACTERS.indexOf(above) - 1];
  if (!below) return RATINGS[rules][above.id];
  const [low, high] = [RATINGS[rules][below.id], RATINGS[rules][above.id]];
  return Math.round(low + ((high - low) * (level - below.level)) / (above.level - below.level));
}
