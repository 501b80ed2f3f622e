/** Reads the element's attributes. A bad value is reported, and its default stands in. */
import { localDate } from "../engine/collection";
import { type CodedError, codedError } from "../engine/errors";
import { isLevel } from "../engine/values";
import type { LinkedAttributes } from "../links/board-link";
import type { PlaceInAddress } from "../links/study-place";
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
  "reveal",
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
  /** While a puzzle only takes an answer: the date of its solution, or "" if that could not be read. */
  closedUntil: string | null;
  /** Which study of `moves`, and which line of it, where a link names one. */
  place: PlaceInAddress | undefined;
  /** Why the link in `moves` cannot be shown. */
  linkError: CodedError | undefined;
  theme: string;
  sound: boolean;
}

/** A date with its year first, as `2027-02-01`. */
function parseDate(text: string): string | undefined {
  const [, year, month = "", day = ""] = /^(\d{4})[\p{Pd}/.](\d\d?)[\p{Pd}/.](\d\d?)$/u.exec(text) ?? [];
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}

/** `get` gives the text of an attribute, whether an element or a link holds it. */
export function readAttributes(
  get: (name: string) => string | null | undefined,
  today = localDate(),
): {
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
  const readOpponent = (): number | "human" | undefined => {
    const given = value("opponent");
    if (given === undefined || given === "human") return given;
    const level = /^\d([.,]\d+)?$/.test(given) ? Number(given.replace(",", ".")) : Number.NaN;
    return isLevel(level) ? level : refuse("opponent", "1–6, human");
  };

  const hide =
    value("hide")
      ?.split(/[\s,;]+/)
      .filter(Boolean) ?? [];
  const unknownAid = hide.find((word) => !AIDS.some((aid) => aid === word));
  if (unknownAid) refuse("hide", AIDS.join(", "), unknownAid);

  // A date that cannot be read keeps the problem closed, or a slip of the pen would give the solution away.
  const reveal = text("reveal") && (parseDate(text("reveal") ?? "") ?? refuse("reveal", today) ?? "");

  const config: Config = {
    rules: text("rules"),
    moves: text("moves") && (get("moves") ?? ""),
    puzzle: value("puzzle"),
    mode: oneOf("mode", MODES) ?? "play",
    opponent: readOpponent() ?? DEFAULT_OPTIONS.opponent,
    side: oneOf("side", ["first", "second", "lot"] as const) ?? null,
    hide: AIDS.filter((aid) => hide.includes(aid)),
    seed: wholeNumber("seed", MAX_SEED, `0–${MAX_SEED}`) ?? null,
    tile: wholeNumber("tile", MAX_SEED, "0, 1, 2…") ?? null,
    closedUntil: reveal === "" || (reveal && reveal > today) ? reveal : null,
    place: undefined,
    linkError: undefined,
    theme: oneOf("theme", ["light", "dark", "auto"]) ?? "auto",
    sound: oneOf("sound", ["on", "off"]) === "on",
  };
  return { config, errors };
}

/** As `readAttributes`, where `moves` holds a link. The link gives each attribute that the tag leaves out. */
export function readWithLink(
  get: (name: string) => string | null | undefined,
  linked: LinkedAttributes | CodedError,
): ReturnType<typeof readAttributes> {
  const given: LinkedAttributes = linked instanceof Error ? {} : linked;
  const { config, errors } = readAttributes((name) => (name !== "moves" && get(name)?.trim()) || given[name]);
  const { part, line, tile } = given;
  const linkError = linked instanceof Error ? linked : undefined;
  return { config: { ...config, place: { part, line, tile }, linkError }, errors };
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
  const start = ({
    mode,
    rules = "classic",
    moves,
    side,
    seed,
    puzzle = "daily",
    closedUntil,
    place,
    linkError,
  }: Config): string => {
    const own =
      mode === "play" ? [side ?? (moves ? "" : "lot"), seed] : mode === "puzzle" ? [puzzle, closedUntil] : [];
    return JSON.stringify([mode, rules, moves?.trim(), place, linkError, ...own]).toLowerCase();
  };
  return start(a) === start(b);
}
