/** What every tool needs: stepping through the moves, undo and redo. */
import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../../../play/view-model";
import { ToolButton } from "./tool-button";
import type { ToolProps } from "./tools/tool-props";

interface StepBarProps extends ToolProps {
  act(action: Action): void;
  children: ComponentChildren;
}

export function StepBar({
  mode,
  run,
  texts,
  messages: { actions },
  act,
  children,
}: StepBarProps): JSX.Element {
  const { canUndo, canRedo } = mode.editor.history;
  const steps = mode.timeline?.buttons.filter(({ action }) => action !== "autoplay") ?? [];
  return (
    <div class="editor-steps">
      {steps.map(({ action, disabled }) => (
        <ToolButton
          key={action}
          icon={action}
          label={actions[action]}
          caption=""
          disabled={disabled}
          onClick={() => act(action)}
        />
      ))}
      <ToolButton
        icon="undo"
        label={actions.undo}
        caption=""
        disabled={!canUndo}
        onClick={() => run(() => mode.undo())}
      />
      <ToolButton
        icon="redo"
        label={texts.redo}
        caption=""
        disabled={!canRedo}
        onClick={() => run(() => mode.redo())}
      />
      {children}
    </div>
  );
}
