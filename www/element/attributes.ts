/** Reads the element's attributes. A bad value is reported, and its default stands in. */
import { type CodedError, codedError } from "../engine/errors";
import type { Opponent, Side } from "../play/match";
import type { Aid, Hidden } from "../play/view-model";

export const ATTRIBUTES = [
  "mode",
  "rules",
  "moves",
  "puzzle",
  "opponent",
  "side",
  "seed",
  "hide",
  "lang",
  "theme",
] as const;

const MODES = ["play", "puzzle", "replay", "diagram"] as const;
export const AIDS: Aid[] = ["targets", "undo", "hints", "settings"];
const OPPONENTS = ["1", "2", "3", "4", "5", "6", "human"];
export const DEFAULT_OPPONENT = "2";

export interface Settings {
  rules: string | undefined;
  moves: string | undefined;
  puzzle: string | undefined;
  mode: (typeof MODES)[number];
  opponent: Opponent;
  side: Side | null;
  hide: Hidden;
  theme: string;
  seed: number | null;
  faults: CodedError[];
}

export function readAttributes(element: Element): Settings {
  const faults: CodedError[] = [];
  const value = (name: string): string | undefined =>
    element.getAttribute(name)?.trim().toLowerCase() || undefined;
  const refuse = (
    attribute: string,
    allowed: string,
    text = element.getAttribute(attribute)?.trim(),
  ): undefined => {
    faults.push(codedError("bad-option", `bad ${attribute}`, { attribute, allowed, text }));
  };
  const oneOf = <Value extends string>(name: string, allowed: readonly Value[]): Value | undefined =>
    value(name) === undefined
      ? undefined
      : (allowed.find((option) => option === value(name)) ?? refuse(name, allowed.join(", ")));

  const hide =
    value("hide")
      ?.split(/[\s,;]+/)
      .filter(Boolean) ?? [];
  const stranger = hide.find((word) => !AIDS.includes(word as Aid));
  if (stranger) refuse("hide", AIDS.join(", "), stranger);
  const seed = value("seed");
  const isSeed = seed !== undefined && /^\d+$/.test(seed) && Number(seed) < 2 ** 32;
  if (seed !== undefined && !isSeed) refuse("seed", `0–${2 ** 32 - 1}`);
  const opponent = oneOf("opponent", OPPONENTS) ?? DEFAULT_OPPONENT;

  return {
    rules: value("rules") && (element.getAttribute("rules") ?? "").trim(),
    moves: value("moves") && (element.getAttribute("moves") ?? ""),
    puzzle: value("puzzle"),
    mode: oneOf("mode", MODES) ?? "play",
    opponent: opponent === "human" ? opponent : (Number(opponent) as Opponent),
    side: oneOf("side", ["first", "second", "lot"]) ?? null,
    hide: new Set(AIDS.filter((aid) => hide.includes(aid))),
    theme: oneOf("theme", ["light", "dark", "auto"]) ?? "auto",
    seed: isSeed ? Number(seed) : null,
    faults,
  };
}

/** Whether `a` and `b` ask for the same start. Writing out a default, or what the mode ignores, changes nothing. */
export function startAlike(a: Settings, b: Settings): boolean {
  const start = ({ mode, rules = "classic", moves, side, seed, puzzle = "daily" }: Settings): string => {
    const own = mode === "play" ? [side ?? (moves ? "" : "lot"), seed] : mode === "puzzle" ? [puzzle] : [];
    return JSON.stringify([mode, rules, moves?.trim(), ...own]).toLowerCase();
  };
  return start(a) === start(b);
}
