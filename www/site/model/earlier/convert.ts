/** Turns what earlier releases kept under a key of `localStorage`, or of a version 1 backup, into entries. */
import * as v from "valibot";
import { orNull } from "../../../engine/errors";
import { checksum } from "../../store/checksum";
import { revise } from "../../store/entry";
import { isSame } from "../../store/fields";
import { COUNT, decode, defineFormat, type Format, TIME } from "../../store/format";
import type { Kind } from "../../store/kind";
import type { Revision } from "../../store/revision";
import { GAME, parseAids } from "../games/game-kind";
import { DELETED, NAMES, SEAT } from "../games/kinds";
import { ANSWERS } from "../homework/answers";
import { revisionOfHandIn } from "../homework/hand-ins";
import { HANDED_SET, SET, SET_ITEM, WORK } from "../homework/kinds";
import { itemOf, puzzleOf } from "../homework/set-link";
import { KINDS } from "../kinds";
import { PLAYER, SAME } from "../people/kinds";
import { pairKey } from "../people/people";
import { lessonKey } from "../progress/course";
import { ATTEMPT, COURSE, DAY, PUZZLE, REPEAT } from "../progress/kinds";
import { CLASS, MEMBER, PUPIL, VISITOR } from "../rosters/kinds";
import { nameInList } from "../rosters/name-list";
import { DEVICE, OPPONENT, SETTINGS, SIDE_CHOICES } from "../settings";
import { STUDY } from "../studies/studies";
import { toFields } from "../tournaments/fields";
import { DESK_FIELDS, PROJECTOR, TOURNAMENT } from "../tournaments/kinds";
import { ASIDE } from "./kinds";

/** By key, without the `sinapsis:`. */
export type Texts = ReadonlyMap<string, string>;
type Converted = { kind: Kind<object>; owner: string; id: string; value: object; time?: number } | Revision;

const OLD_SETTINGS = defineFormat(
  v.intersect([SETTINGS.schema, v.object({ lessons: v.optional(v.array(COUNT), []) })]),
  // Version 1 held attributes as they were written, and how many of the six lessons were done in a row.
  v.pipe(
    v.record(v.string(), v.string()),
    v.transform(({ rules, opponent = "", side = "", hide = "", lesson, ...rest }) => ({
      ...rest,
      rules: rules?.trim() || undefined,
      opponent: OPPONENT.options.find((name) => String(name) === opponent.trim().toLowerCase()),
      side: SIDE_CHOICES.find((name) => name === side.trim().toLowerCase()),
      hide: parseAids(hide),
      lessons: [1, 2, 3, 4, 5, 6].filter((number) => number <= Number(lesson)),
    })),
  ),
);
const OLD_CLASS = defineFormat(v.object({ title: v.string(), members: v.array(MEMBER), changed: TIME }));
/** `changed` is 0 for one that was known only from hand-ins. */
const OLD_SET = defineFormat(
  v.object({ title: v.string(), items: v.array(SET_ITEM), classId: v.optional(v.string()), changed: TIME }),
);
/** `listedAs` is the name in the class that the coach chose, or "" for none of them. */
const OLD_HAND_IN = defineFormat(
  v.object({ name: v.string(), time: TIME, answers: ANSWERS, listedAs: v.optional(v.string()) }),
);
const OLD_TOURNAMENT = defineFormat(v.object({ ...DESK_FIELDS.entries, text: v.string(), changed: TIME }));

/** Kinds that are stored as they were, by `<kind>:<player>:<id>` and by `<kind>:<id>`. */
const PERSONAL: Kind<object>[] = [GAME, DELETED, NAMES, SEAT, PUZZLE, ATTEMPT, DAY, REPEAT, COURSE, WORK];
const SHARED: Kind<object>[] = [DEVICE, PLAYER, STUDY, PROJECTOR];

function read<Value>(format: Format<Value>, text = ""): Value {
  const value = decode(format, text);
  if (value === null) throw new Error("unreadable");
  return value;
}

/** An id of 13 characters began with the time at which it was made. */
const beganOf = (id: string, changed: number): number =>
  /^[a-z\d]{13}$/.test(id) ? Number.parseInt(id.slice(0, 8), 36) : changed;

/** A pupil's id follows from the class and the name, so each device that has the class gives the same. */
function pupilsOf(classId: string, members: v.InferOutput<typeof MEMBER>[]): { id: string; name: string }[] {
  return members.map(nameInList).map((name, i, names) => {
    const namesakes = names.slice(0, i).filter((other) => other === name).length;
    return { id: checksum(classId) + checksum(`${namesakes} ${name}`), name };
  });
}

function convertHandIn(set: string, child: string, text: string, texts: Texts): Converted[] {
  const { listedAs, ...handIn } = read(OLD_HAND_IN, text);
  const revision = revisionOfHandIn({ ...handIn, set: { id: set }, child, source: child });
  if (listedAs === undefined) return [revision];
  const classes = [...texts.keys()]
    .filter((key) => key.startsWith("class:"))
    .map((key) => key.slice("class:".length));
  const classId = decode(OLD_SET, texts.get(`set:${set}`) ?? "")?.classId ?? classes.sort()[0] ?? "";
  if (listedAs === "") return [revision, { kind: VISITOR, owner: classId, id: child, value: {} }];
  const members = decode(OLD_CLASS, texts.get(`class:${classId}`) ?? "")?.members ?? [];
  const pupil = pupilsOf(classId, members).find(({ name }) => name === listedAs);
  const pair = [{ id: child, name: handIn.name }, pupil];
  return pupil
    ? [revision, { kind: SAME, owner: "", id: pairKey(child, pupil.id), value: { pair } }]
    : [revision];
}

/** It throws if the text cannot be read. */
function convert(key: string, text: string, texts: Texts): Converted[] {
  const [name, first = "", ...others] = key.split(":");
  const [id, rest] = [[first, ...others].join(":"), others.join(":")];
  const kind = [...PERSONAL, ...SHARED].find((one) => one.name === name);
  if (kind) {
    const value: { time?: number; changed?: number } = read(kind, text);
    const place = PERSONAL.includes(kind) ? { owner: first, id: rest } : { owner: "", id };
    return [{ kind, ...place, value, time: value.time ?? value.changed }];
  }
  switch (name) {
    case "settings": {
      const { lessons, ...value } = read(OLD_SETTINGS, text);
      const passed = lessons.map((number) => ({ kind: COURSE, owner: id, id: lessonKey(number), value: {} }));
      return [{ kind: SETTINGS, owner: id, id: "", value }, ...passed];
    }
    case "class": {
      const { title, members, changed: time } = read(OLD_CLASS, text);
      const pupils = pupilsOf(id, members).map((pupil, order) => ({
        kind: PUPIL,
        owner: id,
        id: pupil.id,
        value: { ...members[order], order },
        time,
      }));
      return [{ kind: CLASS, owner: "", id, value: { title, began: beganOf(id, 0) }, time }, ...pupils];
    }
    case "set": {
      const { title, items, classId, changed: time } = read(OLD_SET, text);
      const [place, began] = [{ owner: "", id, time }, beganOf(id, 0)];
      if (time === 0)
        return [{ kind: HANDED_SET, ...place, value: { title, keys: items.map((item) => item.key), began } }];
      const keyed = items.map(
        (item) => (item.study && orNull(() => ({ ...itemOf(puzzleOf(item)), study: item.study }))) || item,
      );
      return [{ kind: SET, ...place, value: { title, items: keyed, classId, began } }];
    }
    case "handin":
      return convertHandIn(first, rest, text, texts);
    case "tournament": {
      const { changed: time, ...tournament } = read(OLD_TOURNAMENT, text);
      return [{ kind: TOURNAMENT, owner: "", id, value: toFields(tournament), time }];
    }
    default:
      throw new Error("unreadable");
  }
}

function tryConvert(key: string, text: string, texts: Texts): Converted[] | null {
  try {
    return convert(key, text, texts);
  } catch {
    return null;
  }
}

function setAside(key: string, text: string): Converted {
  return {
    kind: ASIDE,
    owner: "",
    id: checksum(text),
    value: { key: key.replace(/^aside:[^:]*:/, ""), text },
  };
}

/**
 * The revisions that a key gives. `previous` are those that it gave before an old tab changed or removed it, and
 * the new ones replace them. A value names its own writer, so two devices that hold the same make one revision.
 * `found` is the time of a value that has none of its own.
 */
export function revisionsOfKey(key: string, texts: Texts, previous: Revision[] = [], found = 0): Revision[] {
  const text = texts.get(key);
  const converted = text === undefined ? [] : tryConvert(key, text, texts);
  const left = new Set(previous);
  const revisions = (converted ?? [setAside(key, text ?? "")]).map((entry) => {
    const name = typeof entry.kind === "string" ? entry.kind : entry.kind.name;
    const base = previous.filter(
      ({ kind, owner, id }) => kind === name && owner === entry.owner && id === entry.id,
    );
    for (const old of base) left.delete(old);
    if ("clock" in entry) return entry;
    if (base[0] && isSame(base[0].value, entry.value)) return base[0];
    const time = entry.time ?? found;
    return revise(entry.kind, { ...entry, base, time, writer: `l${checksum(JSON.stringify(entry.value))}` });
  });
  // Damage deletes nothing.
  const gone = [...left].map((old) => {
    const kind = KINDS.find(({ name }) => name === old.kind);
    if (!kind || !converted || old.value === null || kind === ASIDE) return old;
    return revise(kind, {
      owner: old.owner,
      id: old.id,
      base: [old],
      value: null,
      time: old.time,
      writer: "l",
    });
  });
  return [...revisions, ...gone];
}
