/** The player's settings: opponent, rule set and who starts. Each choice applies at once. */
import type { Words } from "../messages/words";
import { choices, type Option } from "./fields";
import { type Child, fill, html } from "./markup";
import { rulePicker } from "./rule-picker";

export interface Chosen {
  opponent: string;
  side: string;
  /** `null` where the page has fixed the position, and with it the rule set. */
  rules: string | null;
}

export function settingsForm(
  chosen: Chosen,
  words: Words,
  change: (name: keyof Chosen, value: string) => void,
): Child[] {
  const { settings, levels } = words;
  const note = html("p", { class: "note" });
  const sides = choices(settings.starts, Object.entries(settings.sides), chosen.side, (side) =>
    change("side", side),
  );
  const describe = (opponent: string): void => {
    const [name, description] = levels[Number(opponent) - 1] ?? [settings.friend, settings.friendNote];
    // Two people settle between themselves who takes the first seat.
    sides.hidden = opponent === "human";
    fill(note, html("b", {}, name), " · ", description);
  };
  const options = levels.map(
    ([name, description], i): Option => [
      String(i + 1),
      String(i + 1),
      `${words.level(i + 1)}: ${name}. ${description}`,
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
  const rules = chosen.rules && rulePicker(chosen.rules, words, (name) => change("rules", name));
  return [opponents, html("p", { class: "note" }, settings.restarts), rules, sides];
}
