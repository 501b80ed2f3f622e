/** The choices of the embed builder. An attribute at its default is left empty, and so out of the tag. */
import { AIDS } from "../../element/attributes";
import { choices, type Option, select, ticks } from "../../view/fields";
import { button, html } from "../../view/markup";
import { rulePicker } from "../../view/rule-picker";
import { lightPalette } from "../light-palette";
import { LANGUAGES } from "../messages/texts";
import type { Site } from "../page";
import type { Design } from "./snippets";

const COLOURS = ["accent", "first", "second", "board", "cell"] as const;

export interface DesignForm {
  /** What comes before the position, and what comes after it. */
  game: HTMLElement[];
  looks: HTMLElement[];
  /** Hides what the mode has no use for, and shows a rule set that a record has brought. */
  refresh(): void;
}

function colourFields({ colours }: Design, { texts: { clubs } }: Site, onChange: () => void): HTMLElement {
  const palette = lightPalette();
  const hex = (rgb: string): string =>
    `#${(rgb.match(/\d+/g) ?? [])
      .slice(0, 3)
      .map((part) => Number(part).toString(16).padStart(2, "0"))
      .join("")}`;
  const inputs = COLOURS.map((name) => {
    const input = html("input", { type: "color", value: hex(palette[name]) });
    input.oninput = () => {
      colours[name] = input.value;
      onChange();
    };
    return input;
  });
  const reset = (): void => {
    for (const name of COLOURS) delete colours[name];
    for (const input of inputs) input.value = input.defaultValue;
    onChange();
  };
  const labels = COLOURS.map((name, i) => html("label", {}, inputs[i], clubs.colours[name]));
  return html(
    "fieldset",
    {},
    html("legend", {}, clubs.colour),
    html("div", { class: "colours" }, ...labels),
    button({ class: "quiet" }, reset, clubs.resetColours),
  );
}

export function designForm(design: Design, site: Site, onChange: (name?: string) => void): DesignForm {
  const { clubs, more } = site.texts;
  const { words } = site;
  const { attributes } = design;
  const set = (name: string, usual: string) => (value: string) => {
    attributes[name] = value === usual ? "" : value;
    onChange(name);
  };
  let shownRules = "classic";
  const picker = (): HTMLElement =>
    rulePicker(shownRules, words, (rules) => {
      shownRules = rules;
      set("rules", "classic")(rules);
    });
  const rules = html("div", {}, picker());
  const levels = words.levels.map(([name], i): Option => [String(i + 1), `${words.level(i + 1)} · ${name}`]);
  const seats = html(
    "div",
    { class: "inline" },
    select(words.settings.opponent, [...levels, ["human", words.settings.friend]], "2", set("opponent", "2")),
    select(clubs.side, Object.entries(clubs.sides), "usual", set("side", "usual")),
  );
  const hide = ticks(
    clubs.hide,
    AIDS.map((aid) => [aid, clubs.aids[aid]]),
    [],
    (aids) => set("hide", "")(aids.join(" ")),
  );
  const looks = html(
    "div",
    { class: "inline" },
    select(more.language, [["", clubs.likePage], ...LANGUAGES], "", set("lang", "")),
    select(
      more.theme,
      Object.entries({ ...more.themes, auto: clubs.likePage }),
      "auto",
      set("theme", "auto"),
    ),
  );
  return {
    game: [choices(clubs.mode, Object.entries(clubs.modes), "play", set("mode", "play")), rules, seats],
    looks: [hide, looks, colourFields(design, site, onChange)],
    refresh() {
      seats.hidden = Boolean(attributes.mode);
      if (shownRules === (attributes.rules || "classic")) return;
      shownRules = attributes.rules || "classic";
      rules.replaceChildren(picker());
    },
  };
}
