/** The choices of the embed builder. An attribute at its default is left empty, and so out of the tag. */
import { AIDS, DEFAULT_OPPONENT } from "../../element/attributes";
import { choices, type Option, select, ticks } from "../../view/fields";
import { button, fill, html } from "../../view/markup";
import { rulePicker } from "../../view/rule-picker";
import { lightPalette } from "../light-palette";
import { LANGUAGES } from "../messages/texts";
import type { Site } from "../page";
import type { Design } from "./snippets";

const COLOURS = ["accent", "first", "second", "board", "cell"] as const;
const USUAL: Record<string, string> = {
  mode: "play",
  rules: "classic",
  opponent: DEFAULT_OPPONENT,
  side: "usual",
  theme: "auto",
};

export interface DesignForm {
  /** What comes before the position, and what comes after it. */
  game: HTMLElement[];
  looks: HTMLElement[];
  /** Hides what the mode has no use for, and shows choices that were made elsewhere. */
  refresh(): void;
}

export function setAttribute({ attributes }: Design, name: string, value: string): void {
  attributes[name] = value === USUAL[name] ? "" : value;
}

/** The default comes first, under the name of what it does: a lot on the empty board, else the next tile. */
function sideOptions({ next, lot, ...seats }: Site["texts"]["clubs"]["sides"], hasMoves: boolean): Option[] {
  return Object.entries(hasMoves ? { usual: next, lot, ...seats } : { usual: lot, ...seats });
}

function hexOf(rgb: string): string {
  const channels = (rgb.match(/\d+/g) ?? []).slice(0, 3);
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, "0")).join("")}`;
}

function colourFields({ colours }: Design, { texts: { clubs } }: Site, onChange: () => void): HTMLElement {
  const palette = lightPalette();
  const inputs = COLOURS.map((name) => {
    const input = html("input", { type: "color", value: hexOf(palette[name]) });
    input.value = colours[name] ?? input.defaultValue;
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
  const { messages } = site;
  const get = (name: string): string => design.attributes[name] || (USUAL[name] ?? "");
  const hasMoves = (): boolean => get("moves") !== "";
  /** What each part that can be filled again depends on. */
  const sources = (): Record<"rules" | "seats", string> => ({
    rules: get("rules"),
    seats: [get("opponent"), get("side"), hasMoves()].join(),
  });
  let shown = { rules: "", seats: "" };
  const set = (name: string) => (value: string) => {
    setAttribute(design, name, value);
    shown = sources();
    onChange(name);
  };
  const list = (name: string, label: string, options: Option[]): HTMLElement =>
    select(label, options, get(name), set(name));
  const levels = messages.levels.map(
    ([name], i): Option => [String(i + 1), `${messages.level(i + 1)} · ${name}`],
  );
  const rules = html("div");
  const seats = html("div", { class: "inline" });
  const aids = AIDS.map((aid): Option => [aid, clubs.aids[aid]]);
  const looks = html(
    "div",
    { class: "inline" },
    list("lang", more.language, [["", clubs.likePage], ...LANGUAGES]),
    list("theme", more.theme, Object.entries({ ...more.themes, auto: clubs.likePage })),
  );
  return {
    game: [choices(clubs.mode, Object.entries(clubs.modes), get("mode"), set("mode")), rules, seats],
    looks: [
      ticks(clubs.hide, aids, get("hide").split(" "), (hidden) => set("hide")(hidden.join(" "))),
      looks,
      colourFields(design, site, onChange),
    ],
    refresh() {
      seats.hidden = get("mode") !== "play";
      const due = sources();
      // Filling a part again takes the focus from it, so only what is out of date is filled.
      if (shown.rules !== due.rules) fill(rules, rulePicker(due.rules, messages, set("rules")));
      if (shown.seats !== due.seats) {
        fill(
          seats,
          list("opponent", messages.settings.opponent, [...levels, ["human", messages.settings.friend]]),
          list("side", clubs.side, sideOptions(clubs.sides, hasMoves())),
        );
      }
      shown = due;
    },
  };
}
