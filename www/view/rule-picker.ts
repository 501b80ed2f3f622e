/** The choice of a rule set: the two presets, or a club's own. The engine judges what is chosen. */
import { asCodedError } from "../engine/errors";
import { emptyPosition } from "../engine/positions";
import { describeError } from "../messages/errors";
import type { Messages } from "../messages/messages";
import { choices, select } from "./fields";
import { html } from "./markup";

/** The presets, by the names that players know. */
export const TITLES: Record<string, string> = { classic: "Sinapsis", faisca: "Faísca" };

const FIRST_CUSTOM = "5x5-each-4-4-4";

export function titleOf(rules: string): string {
  return TITLES[rules] ?? rules;
}

function numbers(least: number, most: number): [string, string][] {
  return Array.from({ length: most - least + 1 }, (_, i) => [String(least + i), String(least + i)]);
}

export function rulePicker(rules: string, messages: Messages, choose: (rules: string) => void): HTMLElement {
  const { settings } = messages;
  const isCustom = !Object.hasOwn(TITLES, rules);
  const { columns, rows, tiles, start } = emptyPosition(isCustom ? rules : FIRST_CUSTOM);
  const parts = [columns, rows, tiles.shared ? "shared" : "each", ...start].map(String);
  const problem = html("p", { class: "problem", role: "alert" });
  const chooseCustom = (): void => {
    try {
      const { rules: name } = emptyPosition(`${parts[0]}x${parts.slice(1).join("-")}`);
      problem.textContent = "";
      choose(name);
    } catch (error) {
      problem.textContent = describeError(asCodedError(error), messages);
    }
  };
  const fields: [string, [string, string][]][] = [
    [settings.columns, numbers(3, 6)],
    [settings.rows, numbers(3, 6)],
    [
      settings.supply,
      [
        ["shared", settings.shared],
        ["each", settings.each],
      ],
    ],
    ...start.map((_, i): [string, [string, string][]] => [settings.lines(i + 1), numbers(0, 15)]),
  ];
  const selects = fields.map(([label, options], i) =>
    select(label, options, parts[i] ?? "", (value) => {
      parts[i] = value;
      chooseCustom();
    }),
  );
  const custom = html("div", { class: "custom", hidden: !isCustom }, ...selects, problem);
  const presets = Object.entries(TITLES).map(([name, title]): [string, string] => {
    const preset = emptyPosition(name);
    return [name, `${title}\n${preset.columns}×${preset.rows}`];
  });
  const group = choices(
    settings.game,
    [...presets, ["", settings.custom]],
    isCustom ? "" : rules,
    (value) => {
      custom.hidden = value !== "";
      if (value) choose(value);
      else chooseCustom();
    },
  );
  group.append(custom);
  return group;
}
