/** A text to be copied, with the button that copies it. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../icon";
import { useTranslation } from "../site";
import { useStyles } from "../use-styles";
import { SHARE_MESSAGES } from "./messages";
import css from "./share.css?inline";

const CONFIRM_MS = 2500;

interface CopyFieldProps {
  label: string;
  text: string;
  rows?: number;
  isPrimary?: boolean;
  /** The text has been copied, by the button or by hand. */
  onCopy?(): void;
}

export function CopyField({ label, text, rows = 1, isPrimary, onCopy }: CopyFieldProps): JSX.Element {
  useStyles(css);
  const texts = useTranslation(SHARE_MESSAGES);
  const field = useRef<HTMLTextAreaElement>(null);
  const [state, setState] = useState<"copy" | "copied" | "selected">("copy");
  useLayoutEffect(() => {
    const timer = setTimeout(() => setState("copy"), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [state]);
  const copy = async (): Promise<void> => {
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A school's plain HTTP has no clipboard API.
      field.current?.select();
      isCopied = document.execCommand("copy");
    }
    setState(isCopied ? "copied" : "selected");
    if (isCopied) onCopy?.();
  };
  return (
    <div class="copy">
      <textarea
        ref={field}
        readOnly
        rows={rows}
        wrap={rows === 1 ? "off" : undefined}
        aria-label={label}
        spellcheck={false}
        value={text}
        onCopy={onCopy}
      />
      <button
        type="button"
        class={isPrimary ? "primary" : undefined}
        aria-description={label}
        disabled={!text}
        onClick={() => void copy()}
      >
        <Icon name="copy" />
        <span aria-live="polite">{texts[state]}</span>
      </button>
    </div>
  );
}
