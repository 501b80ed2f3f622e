/** Reads the element's attributes. A bad value is reported, and its default stands in. */
import { type CodedError, codedError } from "../engine/errors";
import { LEVELS } from "../engine/values";
import { AIDS, DEFAULT_OPTIONS, type GameOptions } from "../play/options";

export const ATTRIBUTES = [
  "mode",
  "rules",
  "moves",
  "puzzle",
  "opponent",
  "side",
  "seed",
  "hide",
  "tile",
  "lang",
  "theme",
  "sound",
] as const;

const MODES = ["play", "puzzle", "replay", "analysis", "diagram"] as const;
const MAX_SEED = 2 ** 32 - 1;

export interface Config extends Omit<GameOptions, "rules"> {
  rules: string | undefined;
  moves: string | undefined;
  puzzle: string | undefined;
  mode: (typeof MODES)[number];
  tile: number | null;
  theme: string;
  sound: boolean;
}

/** `get` gives the text of an attribute, whether an element or a link holds it. */
export function readAttributes(get: (name: string) => string | null | undefined): {
  config: Config;
  errors: CodedError[];
} {
  const errors: CodedError[] = [];
  const text = (name: string): string | undefined => get(name)?.trim() || undefined;
  const value = (name: string): string | undefined => text(name)?.toLowerCase();
  const refuse = (attribute: string, allowed: string, wrong = text(attribute)): undefined => {
    errors.push(codedError("bad-option", `bad ${attribute}`, { attribute, allowed, text: wrong }));
  };
  const oneOf = <Value extends string | number>(
    name: string,
    allowed: readonly Value[],
  ): Value | undefined =>
    value(name) === undefined
      ? undefined
      : (allowed.find((option) => String(option) === value(name)) ?? refuse(name, allowed.join(", ")));
  const wholeNumber = (name: string, max: number, allowed: string): number | undefined => {
    const digits = value(name);
    if (digits === undefined) return undefined;
    return /^\d+$/.test(digits) && Number(digits) <= max ? Number(digits) : refuse(name, allowed);
  };

  const hide =
    value("hide")
      ?.split(/[\s,;]+/)
      .filter(Boolean) ?? [];
  const unknownAid = hide.find((word) => !AIDS.some((aid) => aid === word));
  if (unknownAid) refuse("hide", AIDS.join(", "), unknownAid);

  const config: Config = {
    rules: text("rules"),
    moves: text("moves") && (get("moves") ?? ""),
    puzzle: value("puzzle"),
    mode: oneOf("mode", MODES) ?? "play",
    opponent: oneOf("opponent", [...LEVELS, "human"] as const) ?? DEFAULT_OPTIONS.opponent,
    side: oneOf("side", ["first", "second", "lot"] as const) ?? null,
    hide: AIDS.filter((aid) => hide.includes(aid)),
    seed: wholeNumber("seed", MAX_SEED, `0–${MAX_SEED}`) ?? null,
    tile: wholeNumber("tile", MAX_SEED, "0, 1, 2…") ?? null,
    theme: oneOf("theme", ["light", "dark", "auto"]) ?? "auto",
    sound: oneOf("sound", ["on", "off"]) === "on",
  };
  return { config, errors };
}

/** The fields of `after` that differ from `before`. */
export function changesBetween(before: Config, after: Config): Partial<Config> {
  const changed = Object.entries(after).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name as keyof Config]),
  );
  return Object.fromEntries(changed);
}

/** Whether `a` and `b` ask for the same start. Writing out a default, or what the mode ignores, changes nothing. */
export function startAlike(a: Config, b: Config): boolean {
  const start = ({ mode, rules = "classic", moves, side, seed, puzzle = "daily" }: Config): string => {
    const own = mode === "play" ? [side ?? (moves ? "" : "lot"), seed] : mode === "puzzle" ? [puzzle] : [];
    return JSON.stringify([mode, rules, moves?.trim(), ...own]).toLowerCase();
  };
  return start(a) === start(b);
}
