// Prints a wait at each size, for the release and for today, with their ratios.

/** @typedef {import("./builds.mjs").Build} Build */

/** @param {number} value */
const short = (value) => (value < 10 ? value.toFixed(1) : value.toFixed(0));

/**
 * The two builds take each size in turn, so that a busy spell slows them alike. `measure` gives figures by their
 * names, each of which ends in its unit.
 * @template Size
 * @param {Build[]} builds
 * @param {string} name
 * @param {Size[]} sizes
 * @param {(build: Build, size: Size) => Promise<Record<string, number>>} measure
 */
export async function compare(builds, name, sizes, measure) {
  /** @type {Record<string, number>} */
  let smaller = {};
  for (const size of sizes) {
    const figures = [];
    for (const build of builds) figures.push(await measure(build, size));
    const [before = {}, today = {}] = figures;
    for (const [figure, value] of Object.entries(today)) {
      const [old, last] = [before[figure], smaller[figure]];
      const parts = [
        `${name}${size === "" ? "" : `, ${size}`}, ${figure}: ${short(value)}`,
        old !== undefined && `${short(old)} in ${builds[0]?.name}, ratio ${(old / value).toFixed(1)}`,
        typeof size === "number" && last && `${(value / last).toFixed(1)} times the smaller size`,
      ];
      console.log(parts.filter(Boolean).join("; "));
    }
    smaller = today;
  }
}
