import type { JSX } from "preact";
import { useTranslation } from "../../site";
import { Icon } from "../icon";
import { PRINT_TITLE } from "./title";

export function PrintButton({ isReady = true }: { isReady?: boolean }): JSX.Element {
  return (
    <button
      type="button"
      class="primary"
      aria-disabled={!isReady || undefined}
      onClick={() => isReady && print()}
    >
      <Icon name="print" />
      {useTranslation(PRINT_TITLE)}
    </button>
  );
}
