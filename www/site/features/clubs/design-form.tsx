/** Every choice that a recipe leaves folded away. */
import type { ComponentChildren, JSX } from "preact";
import { AIDS } from "../../../play/options";
import type { Option } from "../../../view/fields";
import { shortNameOf } from "../../model/studies/study-facts";
import { Choices, RulePicker, Select, Ticks } from "../../ui/fields";
import { APPEARANCE_MESSAGES, LANGUAGE_OPTIONS } from "../../ui/messages";
import { useMessages, useTranslation } from "../../ui/site";
import { ColourFields } from "./colour-fields";
import { attributeOf, type Design, hasMoves, type ParsedMoves, tileOf, withAttribute } from "./design";
import { CLUB_MESSAGES } from "./messages";
import { destinationOf, recipeOf } from "./recipes";

interface DesignFormProps {
  design: Design;
  parsed: ParsedMoves;
  onChange(design: Design): void;
  /** `null` while the custom fields describe no playable game. */
  onRules(rules: string | null): void;
  /** The section for the moves, if the recipe has not shown it. */
  children: ComponentChildren;
}

export function DesignForm({ design, parsed, onChange, onRules, children }: DesignFormProps): JSX.Element {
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
  const sides = hasMoves(parsed) ? { usual: next, lot, ...seats } : { usual: lot, ...seats };
  const [mode, { trees, tree }] = [attributeOf(design, "mode"), parsed];
  const total = tree.line.moves.length;
  const choosesPart = (mode !== "puzzle" || recipeOf(design) === "weekly") && trees.length > 1;
  const choosesTile = mode !== "puzzle" && mode !== "play" && total > 0;
  const parts = trees.map(({ study }, i): Option => [String(i + 1), `${i + 1}. ${shortNameOf(study)}`]);
  const tiles = Array.from(
    { length: total + 1 },
    (_, i): Option => [String(i), i > 0 ? messages.replay.tile(i, total) : messages.replay.start],
  );
  return (
    <div class="form design">
      <Choices
        label={texts.mode}
        options={Object.entries(texts.modes)}
        {...field("mode")}
        onChange={(one) => onChange(withAttribute(withAttribute(design, "mode", one), "reveal", ""))}
      />
      {/* A study names its own rule set. */}
      {!parsed.isStudy && <RulePicker value={tree.line.rules} onChange={onRules} />}
      <div class="inline" hidden={mode !== "play"}>
        <Select
          label={messages.settings.opponent}
          options={[...levels, ["human", messages.settings.friend]]}
          {...field("opponent")}
        />
        <Select label={texts.side} options={Object.entries(sides)} {...field("side")} />
      </div>
      {children}
      <div class="inline" hidden={!choosesPart && !choosesTile}>
        {choosesPart && <Select label={texts.part} options={parts} {...field("part")} />}
        {choosesTile && (
          <Select
            label={texts.tile}
            options={tiles}
            {...field("tile")}
            value={String(tileOf(design, parsed))}
          />
        )}
      </div>
      <Ticks
        label={texts.hide}
        options={AIDS.map((aid) => [aid, texts.aids[aid]])}
        value={attributeOf(design, "hide").split(" ")}
        onChange={(aids) => onChange(withAttribute(design, "hide", aids.join(" ")))}
      />
      <div class="inline">
        <Select
          label={appearance.language}
          options={[["", texts.likePage], ...LANGUAGE_OPTIONS]}
          {...field("lang")}
        />
        <Select
          label={appearance.theme}
          options={Object.entries({ ...appearance.themes, auto: texts.likePage })}
          {...field("theme")}
        />
        <Select label={appearance.sound} options={Object.entries(appearance.sounds)} {...field("sound")} />
      </div>
      {destinationOf(design) !== "wordpress" && (
        <ColourFields colours={design.colours} onChange={(colours) => onChange({ ...design, colours })} />
      )}
    </div>
  );
}
