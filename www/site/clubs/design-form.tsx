/** The choices of the embed builder. */
import type { ComponentChildren, JSX } from "preact";
import type { Snapshot } from "../../engine/values";
import { AIDS } from "../../play/options";
import type { Option } from "../../view/fields";
import { useMessages, useTranslation } from "../site";
import { APPEARANCE_MESSAGES, LANGUAGES } from "../ui/appearance-messages";
import { Choices, RulePicker, Select, Ticks } from "../ui/fields";
import { ColourFields } from "./colour-fields";
import { attributeOf, type Design, withAttribute } from "./design";
import { CLUB_MESSAGES } from "./messages";

interface DesignFormProps {
  design: Design;
  /** What the moves give, if they can be read. */
  position: Snapshot | undefined;
  onChange(design: Design): void;
  /** `null` while the custom fields describe no playable game. */
  onRules(rules: string | null): void;
  /** The section for the moves. */
  children: ComponentChildren;
}

export function DesignForm({ design, position, onChange, onRules, children }: DesignFormProps): JSX.Element {
  const [texts, appearance, messages] = [
    useTranslation(CLUB_MESSAGES),
    useTranslation(APPEARANCE_MESSAGES),
    useMessages(),
  ];
  const field = (name: string) => ({
    value: attributeOf(design, name),
    onChange: (value: string) => onChange(withAttribute(design, name, value)),
  });
  const levels = messages.levels.map(
    ([name], i): Option => [String(i + 1), `${messages.level(i + 1)} · ${name}`],
  );
  // The default side comes first, under the name of what it does: a lot on the empty board, else the next tile.
  const { next, lot, ...seats } = texts.sides;
  const sides = position?.moves.length ? { usual: next, lot, ...seats } : { usual: lot, ...seats };
  return (
    <div class="form design">
      <Choices label={texts.mode} options={Object.entries(texts.modes)} {...field("mode")} />
      <RulePicker value={position?.rules ?? attributeOf(design, "rules")} onChange={onRules} />
      <div class="inline" hidden={attributeOf(design, "mode") !== "play"}>
        <Select
          label={messages.settings.opponent}
          options={[...levels, ["human", messages.settings.friend]]}
          {...field("opponent")}
        />
        <Select label={texts.side} options={Object.entries(sides)} {...field("side")} />
      </div>
      {children}
      <Ticks
        label={texts.hide}
        options={AIDS.map((aid) => [aid, texts.aids[aid]])}
        value={attributeOf(design, "hide").split(" ")}
        onChange={(aids) => onChange(withAttribute(design, "hide", aids.join(" ")))}
      />
      <div class="inline">
        <Select
          label={appearance.language}
          options={[["", texts.likePage], ...LANGUAGES]}
          {...field("lang")}
        />
        <Select
          label={appearance.theme}
          options={Object.entries({ ...appearance.themes, auto: texts.likePage })}
          {...field("theme")}
        />
        <Select label={appearance.sound} options={Object.entries(appearance.sounds)} {...field("sound")} />
      </div>
      <ColourFields colours={design.colours} onChange={(colours) => onChange({ ...design, colours })} />
    </div>
  );
}
