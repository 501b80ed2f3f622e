/** The visitors' route, which `includes/weekly.php` and `includes/answering.php` serve. */
import { type CodedError, codedError } from "../../../www/engine/errors";

export interface OpenProblem {
  id: number;
  title: string;
  task: string;
  position: string;
  reveals: string;
}

export interface Weekly {
  open: OpenProblem[];
  /** When the next problem opens. */
  next: string | null;
  /** The latest first. */
  archive: { id: number; title: string; reveals: string }[];
  solution: {
    id: number;
    keys: string[];
    reason: string;
    study: string;
    tile: number;
    answered: number;
    found: string[];
  } | null;
  months: string[];
  month: string;
  ladder: { rank: number; name: string; points: number }[];
}

export interface Answer {
  problem: number;
  /** "" withdraws it. */
  move: string;
  name: string;
  email: string;
  secret: string;
  /** With a name that is new to the browser: the one that it replaces, or "" for somebody else. */
  former?: string;
}

/** With the code `who`, the names that have answered in this browser. */
export type Refusal = CodedError & { names?: string[] };

async function request<Reply>(address: URL | string, init: RequestInit): Promise<Reply> {
  const response = await fetch(address, init).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (response?.ok && reply) return reply;
  throw Object.assign(codedError(reply?.code ?? "no-reply", "refused"), { names: reply?.data?.names });
}

export function getWeekly(route: string, choice: Record<string, string>): Promise<Weekly> {
  const address = new URL(route, location.href);
  // The time gets past a cache that ignores `no-store`.
  for (const pair of Object.entries({ ...choice, time: String(Date.now()) }))
    address.searchParams.set(...pair);
  return request(address, { cache: "no-store" });
}

function post<Reply>(address: string, body: object): Promise<Reply> {
  const headers = { "content-type": "application/json" };
  return request(address, { method: "POST", headers, body: JSON.stringify(body) });
}

export const sendAnswer = (route: string, answer: Answer): Promise<{ label: string }> => post(route, answer);

/** Which of this browser's answers count. */
export const getKeptAnswers = (
  route: string,
  secret: string,
): Promise<{ label: string; problem: number }[]> => post(`${route}/kept`, { secret });
