/** A player's best sprint in each game. */
import type { Person } from "../people/people";
import { SPRINT } from "./kinds";

/** 0 before the first. */
export function bestSprint(person: Person, rules: string): number {
  return person.table(SPRINT).get(rules)?.solved ?? 0;
}

export function recordSprint(person: Person, rules: string, solved: number): void {
  if (solved > bestSprint(person, rules)) person.table(SPRINT).put(rules, { solved });
}
