/** The player's settings: opponent, rule set and who starts. The form edits a draft, which Done applies. */
import type { Messages } from "../messages/messages";
import type { NamedLevel, Opponent, OtherPlace, Settings, Side } from "../play/options";
import { choices, type Option } from "./fields";
import { fill, html, write } from "./markup";
import { type RuleChoice, rulePicker } from "./rule-picker";
import type { SheetContent } from "./sheet";

export interface SettingsFormOptions {
  settings: Settings;
  messages: Messages;
  offersLink?: boolean;
  otherPlace?: OtherPlace;
  levels?: NamedLevel[];
  customRules?: string;
}

/** The host's levels or else the six whole ones, with the one that is being played if it is none of them. */
function levelsOnOffer({ levels, messages, settings: { opponent } }: SettingsFormOptions): NamedLevel[] {
  const named =
    levels ?? messages.levels.map(([name, description], i) => ({ level: i + 1, name, description }));
  if (typeof opponent !== "number" || named.some(({ level }) => level === opponent)) return named;
  return [...named, { level: opponent, name: "", description: "" }].sort((a, b) => a.level - b.level);
}

/** A host's levels lie between the whole ones, and go by their names alone. */
function levelOption(
  { level, name, description }: NamedLevel,
  { levels, messages }: SettingsFormOptions,
): Option {
  return [
    String(level),
    (levels && name) || `${level.toLocaleString(messages.locale)}\n${name}`,
    messages.level(level) + (name && `: ${name}. ${description}`),
  ];
}

export function settingsForm(
  form: SettingsFormOptions,
  apply: (settings: Settings, customRules?: string) => void,
): SheetContent {
  const { settings, messages, offersLink, otherPlace, customRules } = form;
  const [texts, levels] = [messages.settings, levelsOnOffer(form)];
  const draft = { ...settings };
  let friend: "human" | "link" = draft.opponent === "link" ? "link" : "human";
  let other: OtherPlace | undefined;
  let choice: RuleChoice = { rules: draft.rules, custom: customRules };

  const note = html("p", { class: "note" });
  const sides = html("div");
  const places = choices(
    texts.where,
    Object.entries({
      human: texts.oneScreen,
      ...(otherPlace && { other: otherPlace.label }),
      link: texts.byLink,
    }),
    friend,
    (value) => {
      friend = value === "human" ? value : "link";
      other = value === "other" ? otherPlace : undefined;
      chooseOpponent(friend);
    },
  );
  const chooseOpponent = (opponent: Opponent): void => {
    const isFriend = typeof opponent !== "number";
    draft.opponent = opponent;
    places.hidden = !isFriend || !offersLink;
    write(
      note,
      isFriend
        ? (other?.note ?? texts.friendNote[opponent])
        : (levels.find(({ level }) => level === opponent)?.description ?? ""),
    );
    // Two people who draw no lots settle between themselves who takes the first seat.
    const agreed = draft.side === "second" ? "second" : "first";
    const options = opponent === "human" ? { lot: texts.sides.lot, [agreed]: texts.agreed } : texts.sides;
    fill(
      sides,
      choices(texts.starts, Object.entries(options), draft.side, (side) => (draft.side = side as Side)),
    );
  };
  const opponents = choices(
    texts.opponent,
    [...levels.map((level) => levelOption(level, form)), ["friend", texts.friend]],
    typeof draft.opponent === "number" ? String(draft.opponent) : "friend",
    (value) => chooseOpponent(value === "friend" ? friend : Number(value)),
  );
  opponents.classList.add("opponents");
  places.classList.add("places");
  opponents.append(places, note);
  chooseOpponent(draft.opponent);

  const picker =
    draft.rules === null
      ? null
      : rulePicker({ rules: draft.rules, custom: customRules }, messages, (chosen) => (choice = chosen));
  return {
    title: texts.title,
    nodes: [opponents, picker, sides, html("p", { class: "note" }, texts.restarts)],
    closeLabel: texts.cancel,
    confirm: {
      label: texts.done,
      run() {
        const choose = (draft.opponent === "link" && other?.choose) || apply;
        if (!picker || choice.rules) return choose({ ...draft, rules: choice.rules }, choice.custom);
        picker.querySelector<HTMLElement>(".custom > :nth-child(4) select")?.focus();
        picker.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
      },
    },
  };
}
