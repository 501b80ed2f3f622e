/** Buttons and links that look and read the same on every page. */
import type { JSX } from "preact";
import type { Route } from "../model/links/routes";
import { toFragment } from "../model/links/routes";
import { Icon } from "./icon";
import { useLabels } from "./messages";

/** It asks for a file. */
export function FileButton({ onFile, label }: { onFile(file: File): void; label?: string }): JSX.Element {
  const { openFile } = useLabels();
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = "";
  };
  return (
    <label class="pill file">
      <input type="file" onChange={({ currentTarget }) => take(currentTarget)} />
      {label ?? openFile}
    </label>
  );
}

export function DeleteButton({ label, onDelete }: { label: string; onDelete(): void }): JSX.Element {
  return (
    <button type="button" class="quiet" onClick={onDelete}>
      <Icon name="remove" />
      {label}
    </button>
  );
}

/** Leads to a page that shows its sheets before they are printed. */
export function PrintLink({ to, isQuiet }: { to: Route; isQuiet?: boolean }): JSX.Element {
  return (
    <a class={isQuiet ? "quiet" : "call"} href={toFragment(to)}>
      <Icon name="print" />
      {useLabels().print}
    </a>
  );
}
