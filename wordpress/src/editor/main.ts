/** The entry of `editor.js`, which gives the block editor its two blocks. */
import { showWeekly } from "../weekly/weekly-problem";
import { registerBoardBlock } from "./board-block";
import { Preview, SITE_BOARD, texts } from "./preview";

const { createElement: h } = wp.element;

function EditWeekly(): wp.Node {
  const { queue, weekly } = sinapsisEditor;
  return h(
    "div",
    wp.blockEditor.useBlockProps(),
    h(
      "p",
      { className: "sinapsis-choices" },
      `${texts.weeklyNote} `,
      queue && h("a", { href: queue, target: "_blank" }, texts.openQueue),
    ),
    h(Preview, { show: (holder: HTMLElement) => showWeekly(holder, weekly, SITE_BOARD), version: "" }),
  );
}

registerBoardBlock();
wp.blocks.registerBlockType("sinapsis/weekly", {
  title: `Sinapsis: ${texts.weekly}`,
  description: texts.weeklyNote,
  edit: EditWeekly,
});
