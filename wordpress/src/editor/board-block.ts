/** The block that shows a game, a puzzle, a set, a diagram or an annotated game. */
import { LEVELS } from "../../../www/engine/values";
import { html } from "../../../www/view/markup";
import {
  type BoardAttributes,
  KINDS,
  type Kind,
  kindOf,
  textOf,
  withKind,
  withText,
} from "./board-attributes";
import { Preview, SITE_BOARD, texts } from "./preview";

const NAME = "sinapsis/board";
/** Only the site's own links, so that any other is left to WordPress. */
const SITE_LINK =
  /^\s*\S*#(\S*&)?((study|set)=\w+Zz|game=[\w-]+%3A|game=%5B|puzzle=(daily|[a-z]-(w-)?\d))\S*\s*$/;

const { createElement: h } = wp.element;
const { PanelBody, SelectControl, TextControl, TextareaControl } = wp.components;

interface EditProps {
  attributes: BoardAttributes;
  setAttributes(changes: Partial<BoardAttributes>): void;
  isSelected: boolean;
}

const optionsOf = (labels: [string, string][]): object[] =>
  labels.map(([value, label]) => ({ value, label }));

function showBoard(holder: HTMLElement, attributes: BoardAttributes): undefined {
  const moves = kindOf(attributes) === "daily" ? "" : decodeURIComponent(attributes.moves);
  const { mode, rules, puzzle, opponent, tile } = attributes;
  holder.replaceChildren(
    html("sinapsis-game", { ...SITE_BOARD, mode, rules, puzzle, opponent, tile, moves }),
  );
}

function Edit({ attributes, setAttributes, isSelected }: EditProps): wp.Node {
  const [kind, text] = [kindOf(attributes), textOf(attributes)];
  const field = (name: keyof BoardAttributes, label: string): object => ({
    label,
    value: attributes[name],
    onChange: (value: string) => setAttributes({ [name]: value }),
  });
  const levels = LEVELS.map((level): [string, string] => [String(level), texts.level(level)]);
  const needsText = !text && kind !== "play" && kind !== "daily";
  const choices = h(
    "div",
    { className: "sinapsis-choices" },
    h(SelectControl, {
      label: texts.show,
      value: kind,
      options: optionsOf(KINDS.map((one) => [one, texts.kinds[one]])),
      onChange: (one: Kind) => setAttributes(withKind(attributes, one)),
    }),
    kind !== "daily" &&
      h(TextareaControl, {
        label: texts.source,
        help: texts.sourceNotes[kind],
        rows: 2,
        value: text,
        onChange: (typed: string) => setAttributes(withText(attributes, typed)),
      }),
  );
  const settings = h(
    PanelBody,
    { title: texts.board },
    h(SelectControl, {
      ...field("rules", texts.game),
      options: optionsOf([
        ["", "Sinapsis"],
        ["faisca", "Faísca"],
      ]),
    }),
    kind === "play" &&
      h(SelectControl, {
        ...field("opponent", texts.opponent),
        options: optionsOf([["", texts.usual], ...levels, ["human", texts.twoPeople]]),
      }),
    (kind === "diagram" || kind === "analysis") &&
      h(TextControl, { ...field("tile", texts.tile), type: "number", min: 0, help: texts.tileNote }),
  );
  const show = (holder: HTMLElement): undefined => showBoard(holder, attributes);
  return h(
    "div",
    wp.blockEditor.useBlockProps(),
    h(wp.blockEditor.InspectorControls, null, settings),
    (isSelected || needsText) && choices,
    !needsText && h(Preview, { show, version: JSON.stringify(attributes) }),
  );
}

/** Names of WordPress's own icons. */
const ICONS = {
  play: "games",
  daily: "calendar-alt",
  puzzle: "lightbulb",
  diagram: "format-image",
  analysis: "format-aside",
};

export function registerBoardBlock(): void {
  const variations = KINDS.map((kind) => ({
    name: kind,
    title: `Sinapsis: ${texts.kinds[kind]}`,
    icon: ICONS[kind],
    attributes: withKind({}, kind),
    isDefault: kind === "play",
    isActive: (attributes: BoardAttributes) => kindOf(attributes) === kind,
  }));
  const pasting = {
    type: "raw",
    // Before WordPress's own, which would ask the link's host for an embed.
    priority: 1,
    isMatch: (node: HTMLElement) => node.nodeName === "P" && SITE_LINK.test(node.textContent),
    transform: (node: HTMLElement) => wp.blocks.createBlock(NAME, withText({}, node.textContent.trim())),
  };
  wp.blocks.registerBlockType(NAME, {
    description: texts.boardNote,
    edit: Edit,
    variations,
    transforms: { from: [pasting] },
  });
}
