/** A coach's classes as they are stored. */
import * as v from "valibot";
import { COUNT, defineFormat, TIME, type ValueOf } from "../../store/format";
import { BY_FIELD, defineKind, KEEP_FIRST } from "../../store/kind";
import { NAME, SECRET } from "../people/kinds";

export const MAX_CLASS_NAMES = 500;

/** `group` is a school or a family. */
export const MEMBER = v.object({ name: v.string(), group: v.optional(v.string()) });

const DATE = v.pipe(v.string(), v.isoDate());
/** The weeks from a date to the championship's. `topics` are the coach's own choices, by the week's number. */
const SEASON_PLAN = v.object({
  rules: v.string(),
  start: DATE,
  end: DATE,
  topics: v.record(v.string(), v.string()),
});

export const CLASS = defineKind(
  "class",
  defineFormat(v.object({ title: v.string(), began: TIME, plan: v.optional(SEASON_PLAN) })),
  {
    merge: BY_FIELD,
  },
);

/** Its owner is the class, and its id the person's. `secret` is made for the first card. */
export const PUPIL = defineKind(
  "pupil",
  defineFormat(v.object({ ...MEMBER.entries, name: NAME, order: COUNT, secret: v.optional(SECRET) })),
  { merge: BY_FIELD },
);

/** The coach's word that a person is none of the class that owns it, whatever their name. */
export const VISITOR = defineKind("visitor", defineFormat(v.object({})), { merge: KEEP_FIRST });

export type SeasonPlan = v.InferOutput<typeof SEASON_PLAN>;
export type Member = v.InferOutput<typeof MEMBER>;
export type StoredClass = ValueOf<typeof CLASS>;
export type StoredPupil = ValueOf<typeof PUPIL>;
