/** What this device knows of the server that serves it. */
import * as v from "valibot";
import { COUNT, defineFormat, TIME, type ValueOf } from "../../store/format";
import { BY_FIELD, defineKind } from "../../store/kind";
import { KEY } from "../homework/kinds";
import { SECRET } from "../people/kinds";

/** By the id of a class or a tournament: that it is on the server, under the desk with this public key. */
export const HOSTING = defineKind("hosting", defineFormat(v.object({ desk: KEY, isEvent: v.boolean() })), {
  merge: BY_FIELD,
  isLocal: true,
});

const ASSIGNMENT = v.object({
  id: v.string(),
  title: v.string(),
  keys: v.array(v.string()),
  link: v.string(),
});

/** What a desk tells a class: the work that it has given, the newest first, and the ids of all the sets that it collects. */
export const CLASS_NOTICE = defineFormat(
  v.object({ given: v.array(ASSIGNMENT), collected: v.array(v.string()) }),
);

/** What a desk tells an event. `round` is from 1, and `standings` has each leader's rank, name and points. */
export const EVENT_NOTICE = defineFormat(
  v.object({
    round: COUNT,
    rounds: v.nullable(COUNT),
    isFinished: v.boolean(),
    showsTargets: v.boolean(),
    entrants: COUNT,
    standings: v.array(v.tuple([COUNT, v.string(), v.number()])),
  }),
);

/** What a desk tells one player of an event. `outcome` and `rival` are of this round. */
export const EVENT_NOTE = defineFormat(
  v.object({
    rank: COUNT,
    points: v.number(),
    outcome: v.picklist(["open", "won", "lost", "bye", "unpaired"]),
    rival: v.string(),
  }),
);

/** A player's, by the id of a class or an event. `secret` makes their key to it, and `time` is when they joined. */
export const MEMBERSHIP = defineKind(
  "membership",
  defineFormat(
    v.object({
      secret: SECRET,
      isEvent: v.boolean(),
      title: v.string(),
      /** What the class calls the player. */
      name: v.optional(v.string()),
      notice: v.string(),
      isShutOut: v.boolean(),
      time: TIME,
    }),
  ),
  { merge: BY_FIELD, isLocal: true },
);

export const newMembership = (secret: string, isEvent: boolean, title: string): Membership => ({
  secret,
  isEvent,
  title,
  notice: "",
  isShutOut: false,
  time: Date.now(),
});

export type Hosting = ValueOf<typeof HOSTING>;
export type Membership = ValueOf<typeof MEMBERSHIP>;
export type Assignment = v.InferOutput<typeof ASSIGNMENT>;
export type EventNotice = ValueOf<typeof EVENT_NOTICE>;
export type EventNote = ValueOf<typeof EVENT_NOTE>;
