// A coach's backup after five school years: six classes of 30, who hand in 20 puzzles in each of 40 weeks.
import { writeFile } from "node:fs/promises";
import { seeded } from "../seeded.mjs";

export async function fiveYears(path) {
  const [below, revisions] = [seeded(1), []];
  const add = (kind, owner, id, time, value) =>
    revisions.push({ kind, owner, id, v: 1, clock: { coach: 1 }, time, value });
  for (let group = 0; group < 6; group++) {
    const classId = `class${group}`;
    const pupils = Array.from({ length: 30 }, (_, i) => ({
      id: `${classId}pupil${i}`.padEnd(22, "x"),
      name: `Pupil ${group} ${i}`,
    }));
    add("class", "", classId, 1, { title: `Class ${group}`, began: 1 });
    for (const [order, { id, name }] of pupils.entries()) add("pupil", classId, id, 1, { name, order });
    for (let week = 1; week <= 200; week++) {
      const [set, time] = [`${classId}week${week}`, 1.8e12 + week * 6e8];
      const items = Array.from({ length: 20 }, (_, i) => ({ key: `f-${week + i}` }));
      const answer = ({ key }) => [key, below(3) ? [1, 0, 0] : [below(4), 1 + below(3), below(3), "c3c1"]];
      add("set", "", set, time, { title: `Week ${week}`, items, classId, began: time });
      for (const { id, name } of pupils)
        add("handin", set, id, time, { name, time, answers: Object.fromEntries(items.map(answer)) });
    }
  }
  await writeFile(path, JSON.stringify({ format: "sinapsis-backup", v: 2, revisions }));
  return path;
}
