import type { JSX } from "preact";
import { useTranslation } from "../site";
import { Icon } from "../ui/icon";
import { PRINT_MESSAGES } from "./messages";

export function PrintButton({ isReady }: { isReady: boolean }): JSX.Element {
  return (
    <button
      type="button"
      class="primary"
      aria-disabled={!isReady || undefined}
      onClick={() => isReady && print()}
    >
      <Icon name="print" />
      {useTranslation(PRINT_MESSAGES).title}
    </button>
  );
}
