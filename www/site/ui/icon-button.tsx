import type { JSX } from "preact";
import { Icon, type IconName } from "./icon";

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** What it acts on, for someone who does not see the row that it stands in. */
  subject: string;
  isDisabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, subject, isDisabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="quiet icon-only"
      aria-label={`${label}: ${subject}`}
      aria-disabled={isDisabled || undefined}
      title={label}
      onClick={() => isDisabled || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
