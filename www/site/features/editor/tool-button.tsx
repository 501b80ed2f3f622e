/** A button with one of the editor's icons. */

import type { JSX } from "preact";
import { ICON_PATHS, LineIcon } from "../../ui/icon";

const PATHS = {
  ...ICON_PATHS,
  redo: "M15 14l5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  moves: ICON_PATHS.play,
  comment: "M4 5h16v11h-9l-5 4v-4H4z",
  draw: "M5 19 19 5M10 5h9v9",
  setup: "M4 4h16v16H4zM12 4v16M4 12h16M4 12l8-8M12 20l8-8",
  details: "M3 5h18v14H3zM7 10h10M7 14h6",
  set: "M4 8h12v12H4zM8 4h12v12",
  stop: "M6 6h12v12H6z",
};

interface ToolButtonProps {
  icon: keyof typeof PATHS;
  label: string;
  /** What is written under the icon, where that is not the label. */
  caption?: string;
  /** It keeps the focus while it is disabled. */
  disabled?: boolean;
  pressed?: boolean;
  onClick(): void;
}

export function ToolButton({
  icon,
  label,
  caption = label,
  disabled,
  pressed,
  onClick,
}: ToolButtonProps): JSX.Element {
  const name = caption === label ? undefined : label;
  return (
    <button
      type="button"
      data-icon={icon}
      aria-label={name}
      title={name}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      onClick={() => disabled || onClick()}
    >
      <LineIcon path={PATHS[icon]} />
      {caption}
    </button>
  );
}
