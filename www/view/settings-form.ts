/** The player's settings: opponent, rule set and who starts. Each choice applies at once. */
import type { Messages } from "../messages/messages";
import { choices, type Option } from "./fields";
import { type Child, fill, html, write } from "./markup";
import { rulePicker } from "./rule-picker";

export interface Chosen {
  opponent: string;
  side: string;
  /** `null` where the page has fixed the position, and with it the rule set. */
  rules: string | null;
}

export function settingsForm(
  chosen: Chosen,
  messages: Messages,
  change: (name: keyof Chosen, value: string) => void,
): Child[] {
  const { settings, levels } = messages;
  const note = html("p", { class: "note" });
  const sides = html("div");
  let { side } = chosen;
  const chooseSide = (value: string): void => {
    side = value;
    change("side", side);
  };
  const describe = (opponent: string): void => {
    write(note, levels[Number(opponent) - 1]?.[1] ?? settings.friendNote);
    // Two people who draw no lots settle between themselves who takes the first seat.
    const seats =
      opponent === "human"
        ? { lot: settings.sides.lot, [side === "second" ? side : "first"]: settings.agreed }
        : settings.sides;
    fill(sides, choices(settings.starts, Object.entries(seats), side, chooseSide));
  };
  const options = levels.map(
    ([name, description], i): Option => [
      String(i + 1),
      `${i + 1}\n${name}`,
      `${messages.level(i + 1)}: ${name}. ${description}`,
    ],
  );
  const opponents = choices(
    settings.opponent,
    [...options, ["human", settings.friend]],
    chosen.opponent,
    (opponent) => {
      describe(opponent);
      change("opponent", opponent);
    },
  );
  opponents.classList.add("opponents");
  opponents.append(note);
  describe(chosen.opponent);
  const rules = chosen.rules && rulePicker(chosen.rules, messages, (name) => change("rules", name));
  return [opponents, rules, sides, html("p", { class: "note" }, settings.restarts)];
}
