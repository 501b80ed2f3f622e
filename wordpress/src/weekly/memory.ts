/** What a browser remembers of its answers. No route gives a move back before its date, not even to its sender. */
import * as v from "valibot";
import { folded } from "../../../www/site/model/text";
import { randomLetters } from "../../../www/site/store/new-id";
import { getKeptAnswers } from "./route";

const SOLVER = v.object({
  /** The name as the ladder shows it. */
  label: v.string(),
  /** By the problem's id. */
  moves: v.record(v.string(), v.string()),
});
const MEMORY = v.object({
  version: v.literal(1),
  secret: v.string(),
  /** Of whoever answered last. */
  name: v.string(),
  /** By their folded names. */
  solvers: v.record(v.string(), SOLVER),
});
export type Solver = v.InferOutput<typeof SOLVER>;
export type Memory = v.InferOutput<typeof MEMORY>;

/** It serves for as long as the page does, where the browser refuses storage. */
let unsaved: Memory = { version: 1, secret: randomLetters(32), name: "", solvers: {} };

/** Several sites may share an origin, and each has its own `route`. */
const keyOf = (route: string): string => `sinapsis-weekly ${route}`;

export function recall(route: string): Memory {
  try {
    return v.parse(MEMORY, JSON.parse(localStorage.getItem(keyOf(route)) ?? ""));
  } catch {
    return unsaved;
  }
}

export function remember(route: string, changes: Partial<Memory>): void {
  unsaved = { ...recall(route), ...changes };
  try {
    localStorage.setItem(keyOf(route), JSON.stringify(unsaved));
  } catch {
    // The cookie still tells the server who this is.
  }
}

export function solverNamed({ solvers }: Memory, name: string): Solver | undefined {
  return Object.entries(solvers).find(([key]) => key === folded(name.trim()))?.[1];
}

/** `former` is the name that the solver had, if they have changed it. */
export function rememberAnswer(route: string, name: string, former: string, { label, moves }: Solver): void {
  const memory = recall(route);
  const solver = { label, moves: { ...solverNamed(memory, former || name)?.moves, ...moves } };
  const others = Object.entries(memory.solvers).filter(([key]) => key !== folded(former));
  remember(route, { name, solvers: Object.fromEntries([...others, [folded(name), solver]]) });
}

/** Forgets the answers that the volunteer has removed. Without a reply it forgets none. */
export async function forgetRemoved(route: string): Promise<void> {
  const { secret, solvers } = recall(route);
  const kept = Object.keys(solvers).length > 0 && (await getKeptAnswers(route, secret).catch(() => null));
  // An answer that was sent meanwhile is not in the reply.
  if (!kept || JSON.stringify(recall(route).solvers) !== JSON.stringify(solvers)) return;
  const left = Object.entries(solvers).map(([key, { label, moves }]) => {
    const isKept = ([id]: [string, string]): boolean =>
      kept.some((one) => one.label === label && String(one.problem) === id);
    return [key, { label, moves: Object.fromEntries(Object.entries(moves).filter(isKept)) }];
  });
  remember(route, { solvers: Object.fromEntries(left) });
}
