import type { JSX } from "preact";
import { Icon } from "../icon";
import { useLabels } from "../messages";

export function PrintButton({ isReady = true }: { isReady?: boolean }): JSX.Element {
  return (
    <button
      type="button"
      class="primary"
      aria-disabled={!isReady || undefined}
      onClick={() => isReady && print()}
    >
      <Icon name="print" />
      {useLabels().print}
    </button>
  );
}
