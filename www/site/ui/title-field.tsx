import type { JSX } from "preact";
import { MAX_TITLE_LENGTH } from "../model/homework/kinds";
import { useLabels } from "./messages";

interface TitleFieldProps {
  /** Where it is not just a title. */
  label?: string;
  example: string;
  value: string;
  onChange(title: string): void;
}

export function TitleField({ label, example, value, onChange }: TitleFieldProps): JSX.Element {
  const { title } = useLabels();
  return (
    <label class="labelled">
      {label ?? title}
      <input
        type="text"
        maxLength={MAX_TITLE_LENGTH}
        autocomplete="off"
        placeholder={example}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value.slice(0, MAX_TITLE_LENGTH))}
      />
    </label>
  );
}
