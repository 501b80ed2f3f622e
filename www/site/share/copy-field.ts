/** A text to be copied, with the button that copies it. */
import { icon } from "../../view/icons";
import { button, html, write } from "../../view/markup";
import { SITE_ICONS } from "../icons";
import type { Texts } from "../messages/texts";

const CONFIRM_MS = 2500;

export interface CopyField {
  node: HTMLElement;
  field: HTMLTextAreaElement;
}

export function copyField(label: string, rows: number, { share }: Texts, primary = false): CopyField {
  const field = html("textarea", {
    readonly: true,
    rows,
    wrap: rows === 1 && "off",
    "aria-label": label,
    spellcheck: "false",
  });
  const said = html("span", { "aria-live": "polite" }, share.copy);
  const copy = async (): Promise<void> => {
    let copied = true;
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      // A school's plain HTTP has no clipboard API.
      field.select();
      copied = document.execCommand("copy");
    }
    write(said, copied ? share.copied : share.selected);
    setTimeout(() => write(said, share.copy), CONFIRM_MS);
  };
  const action = button(
    { class: primary && "primary", "aria-description": label },
    () => void copy(),
    icon(SITE_ICONS.copy),
    said,
  );
  return { node: html("div", { class: "copy" }, field, action), field };
}
