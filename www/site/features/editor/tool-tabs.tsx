/** The choice of the tool. */
import type { JSX } from "preact";
import { TOOLS } from "./editor-mode";
import { ToolButton } from "./tool-button";
import type { ToolProps } from "./tools/tool-props";

export function ToolTabs({ mode, run, texts }: ToolProps): JSX.Element {
  const { index, studies } = mode.editor;
  const count = studies.length > 1 ? ` ${index + 1}/${studies.length}` : "";
  return (
    <fieldset class="editor-tabs" aria-label={texts.toolbar}>
      {TOOLS.map((tool) => (
        <ToolButton
          key={tool}
          icon={tool}
          label={texts.tools[tool] + (tool === "set" ? count : "")}
          pressed={tool === mode.tool}
          onClick={() => run(() => (mode.tool = tool))}
        />
      ))}
    </fieldset>
  );
}
