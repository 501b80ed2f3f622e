/** The choice of a rule set: a preset, or a club's own. The engine judges what is chosen. */
import { asCodedError } from "../engine/errors";
import { emptyPosition, ruleLimits, ruleSetName } from "../engine/positions";
import type { RuleParts } from "../engine/values";
import type { Messages } from "../messages/messages";
import { choices, type Option, select } from "./fields";
import { html, write } from "./markup";

/** The presets, by the names that players know. */
export const TITLES: Record<string, string> = { classic: "Sinapsis", faisca: "Faísca" };

const DEFAULT_CUSTOM = "5x5-each-4-4-4";

export function titleOf(rules: string): string {
  return TITLES[rules] ?? rules;
}

export interface RuleChoice {
  /** `null` while the custom fields describe no playable game. */
  rules: string | null;
  /** The last playable rule set under Custom, which stays while a preset is chosen. */
  custom: string | undefined;
}

function numbers(min: number, max: number): Option[] {
  return Array.from({ length: max - min + 1 }, (_, i) => [String(min + i), String(min + i)]);
}

function partsOf(rules: string): RuleParts {
  const { columns, rows, tiles, start } = emptyPosition(rules);
  return { columns, rows, shared: tiles.shared, tiles: start };
}

/** The fields edit `parts` in place. */
function customFields(parts: RuleParts, { settings }: Messages, onChange: () => void): HTMLElement[] {
  const { minSide, maxSide, maxTiles } = ruleLimits();
  const field = (
    label: string,
    options: Option[],
    value: unknown,
    set: (value: string) => void,
  ): HTMLElement =>
    select(label, options, String(value), (chosen) => {
      set(chosen);
      onChange();
    });
  const sides = numbers(minSide, maxSide);
  const supplies = Object.entries({ shared: settings.shared, each: settings.each });
  return [
    field(settings.columns, sides, parts.columns, (value) => (parts.columns = Number(value))),
    field(settings.rows, sides, parts.rows, (value) => (parts.rows = Number(value))),
    field(
      settings.supply,
      supplies,
      parts.shared ? "shared" : "each",
      (value) => (parts.shared = value === "shared"),
    ),
    ...parts.tiles.map((count, i) =>
      field(settings.lines(i + 1), numbers(0, maxTiles), count, (value) => (parts.tiles[i] = Number(value))),
    ),
  ];
}

export function rulePicker(
  initial: { rules: string; custom: string | undefined },
  messages: Messages,
  onChange: (choice: RuleChoice) => void,
): HTMLElement {
  const { settings } = messages;
  const { presets } = ruleLimits();
  const isCustom = !presets.includes(initial.rules);
  let custom = isCustom ? initial.rules : initial.custom;
  const parts = partsOf(custom ?? DEFAULT_CUSTOM);
  const problem = html("p", { class: "problem", role: "alert" });
  const chooseCustom = (): void => {
    let rules: string | null = null;
    try {
      rules = custom = ruleSetName(parts);
      write(problem, "");
    } catch (error) {
      write(problem, asCodedError(error).reason === "no-tiles" ? settings.noTiles : settings.noTileFits);
    }
    onChange({ rules, custom });
  };
  const fields = html(
    "div",
    { class: "custom", hidden: !isCustom },
    ...customFields(parts, messages, chooseCustom),
    problem,
  );
  const options = presets.map((name): Option => {
    const { columns, rows } = partsOf(name);
    return [name, `${titleOf(name)}\n${columns}×${rows}`];
  });
  const group = choices(
    settings.game,
    [...options, ["", settings.custom]],
    isCustom ? "" : initial.rules,
    (rules) => {
      fields.hidden = rules !== "";
      if (rules) onChange({ rules, custom });
      else chooseCustom();
    },
  );
  group.append(fields);
  return group;
}
