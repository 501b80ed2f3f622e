// Taking times, and summing them up.

/**
 * Processor time, which other programs disturb least.
 * @template T
 * @param {() => T} work
 */
export function cpuTimed(work) {
  const start = process.cpuUsage();
  const answer = work();
  const { user, system } = process.cpuUsage(start);
  return { answer, ms: (user + system) / 1000 };
}

/** The time that this share of them are within. @type {(times: number[], share: number) => number} */
export const percentile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? Number.NaN;

/** @param {number[]} times */
export const median = (times) => percentile(times, 0.5);
