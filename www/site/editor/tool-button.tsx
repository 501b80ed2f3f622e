/** A button with one of the editor's icons. */
import type { JSX } from "preact";
import { ICONS } from "../../view/icons";

const PATHS = {
  ...ICONS,
  redo: "M15 14l5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  moves: "M12 3l9 9h-5v8H8v-8H3z",
  comment: "M4 5h16v11h-9l-5 4v-4H4z",
  draw: "M5 19 19 5M10 5h9v9",
  setup: "M4 4h16v16H4zM12 4v16M4 12h16M4 12l8-8M12 20l8-8",
  details: "M3 5h18v14H3zM7 10h10M7 14h6",
  set: "M4 8h12v12H4zM8 4h12v12",
  up: "M12 20V5M6 11l6-6 6 6",
  down: "M12 4v15M6 13l6 6 6-6",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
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
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
      {caption}
    </button>
  );
}
