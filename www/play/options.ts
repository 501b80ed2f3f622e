/** The choices that a new game starts from. */
import type { Level, Player } from "../engine/values";

/** What the `hide` attribute can name. */
export const AIDS = ["targets", "undo", "hints", "settings", "numbers"] as const;
export type Aid = (typeof AIDS)[number];

/** `human` is a second person at this screen, and `link` one who answers by link. */
export type Opponent = Level | "human" | "link";
export type Side = Player | "lot";

export interface GameOptions {
  rules: string;
  opponent: Opponent;
  /** `null` seats the visitor by lot on an empty board, and otherwise as the player to move. */
  side: Side | null;
  hide: readonly Aid[];
  /** `null` gives each game a random one. */
  seed: number | null;
}

/** The part of them that the settings sheet edits. */
export interface Settings {
  opponent: Opponent;
  side: Side;
  /** `null` where the page has fixed the position, and with it the rule set. */
  rules: string | null;
}

/** A level as the settings offer it. A host may offer its own in place of the six whole ones. */
export interface NamedLevel {
  level: Level;
  name: string;
  description: string;
  /** The engine's name for the style in which it plays. */
  style?: string;
}

/** One more place to play a friend, which the host adds to the settings and carries out itself. */
export interface OtherPlace {
  label: string;
  note: string;
  choose(settings: Settings): void;
}

export const DEFAULT_OPTIONS: GameOptions = {
  rules: "classic",
  opponent: 2,
  side: null,
  hide: [],
  seed: null,
};
