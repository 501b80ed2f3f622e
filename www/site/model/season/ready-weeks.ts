/** The weeks that lead to a championship. Every desk makes the same ones from the same plan. */

import { GRADES, localDate, puzzlesOf, puzzlesOfTheme } from "../../../engine/collection";
import type { Puzzle } from "../../../engine/values";
import { shiftDate } from "../../../messages/dates";
import { checksum } from "../../store/checksum";
import type { Database } from "../../store/database";
import type { BasicTopic, Chapter } from "../course/chapters";
import { chaptersOf } from "../course/chapters";
import type { SetItem } from "../homework/kinds";
import { changeSet, setTable } from "../homework/sets";
import { chapterKey, winKey } from "../homework/tasks";
import type { SeasonPlan } from "../rosters/kinds";
import { WEEK_MS } from "./season";

export interface ReadyWeek {
  /** Of its homework's set, which is stored once the coach changes or gives it. */
  id: string;
  /** From 1. */
  number: number;
  date: string;
  chapter: Chapter;
  homework: SetItem[];
  /** The ids of its puzzles, none of which is in the homework. */
  worksheet: string[];
  /** The last of several weeks is played as a tournament. */
  isRehearsal: boolean;
}

export const MAX_WEEKS = 40;
/** In the homework, and as many again on the worksheet. */
const PUZZLES = 6;
/** The puzzles' grade and the opponent's level rise from 1 to this. */
const TOP_STEP = 3;

export const weeksAfter = (date: string, weeks: number): string => shiftDate(date, 7 * weeks);

const countWeeks = ({ start, end }: SeasonPlan): number =>
  Math.min(MAX_WEEKS, Math.max(1, Math.ceil((Date.parse(end) - Date.parse(start)) / WEEK_MS)));

/** Another game, or a date chosen after the last championship, begins a new season today. */
export function replan(
  plan: SeasonPlan | undefined,
  rules: string,
  end: string,
  today = localDate(),
): SeasonPlan {
  return plan?.rules === rules && today <= plan.end
    ? { ...plan, end }
    : { rules, start: today, end, topics: {} };
}

/** Those of the theme that are nearest the grade, and no earlier week's while there are others. From the easiest. */
function choosePuzzles(
  { rules, topic }: Chapter<BasicTopic>,
  grade: number,
  used: Map<string, number>,
): string[] {
  const pool =
    topic === "opening" ? GRADES.flatMap((one) => puzzlesOf(rules, one)) : puzzlesOfTheme(rules, topic);
  const cost = (puzzle: Puzzle): number =>
    2 * (used.get(puzzle.id) ?? 0) + Math.abs(puzzle.grade - grade - 0.25);
  const chosen = pool.sort((a, b) => cost(a) - cost(b)).slice(0, 2 * PUZZLES);
  for (const { id } of chosen) used.set(id, (used.get(id) ?? 0) + 1);
  return chosen.sort((a, b) => a.grade - b.grade).map(({ id }) => id);
}

/** The course's themes come in its order, as often as there is time for, and the opening comes last. */
export function readyWeeksOf(classId: string, plan: SeasonPlan): ReadyWeek[] {
  const [chapters, used] = [chaptersOf(plan.rules), new Map<string, number>()];
  const [themed, count] = [
    chapters.filter(({ topic }) => topic !== "opening"),
    chapters.length > 0 ? countWeeks(plan) : 0,
  ];
  const taught = new Set<BasicTopic>();
  return Array.from({ length: count }, (_, i) => {
    const [number, isRehearsal] = [i + 1, i > 0 && i === count - 1];
    const topic = plan.topics[number] ?? (isRehearsal ? "opening" : themed[i % themed.length]?.topic);
    const chapter = chapters.find((one) => one.topic === topic) ?? (chapters[0] as Chapter<BasicTopic>);
    const step = 1 + Math.floor((TOP_STEP * i) / count);
    const puzzles = choosePuzzles(chapter, step, used);
    const reading = taught.has(chapter.topic) ? [] : [chapterKey(chapter)];
    taught.add(chapter.topic);
    return {
      id: `${checksum(classId + plan.start + plan.rules)}w${number}`,
      number,
      date: weeksAfter(plan.start, i),
      chapter,
      homework: [...reading, ...puzzles.filter((_, j) => j % 2 === 0), winKey(plan.rules, step)].map(
        (key) => ({ key }),
      ),
      worksheet: puzzles.filter((_, j) => j % 2 === 1),
      isRehearsal,
    };
  });
}

export function currentWeek(weeks: ReadyWeek[], today = localDate()): ReadyWeek | undefined {
  return weeks.find(({ date }) => date <= today && today < weeksAfter(date, 1));
}

/** Stores the week's homework as a set of the class, unless it is one already. */
export function keepWeek(
  database: Database,
  classId: string,
  { id, homework }: ReadyWeek,
  title: string,
): void {
  if (!setTable(database).get(id)) changeSet(database, id, { title, items: homework, classId });
}
