/** The study's title, date and players. */
import type { JSX } from "preact";
import type { ToolProps } from "./tool-props";

const TAGS = ["Event", "Date", "First", "Second"] as const;

export function DetailsTool({ mode: { editor }, run, texts, messages: { names } }: ToolProps): JSX.Element {
  const labels = { ...texts.details, First: names.first, Second: names.second };
  return (
    <div class="editor-details">
      {TAGS.map((tag) => (
        <div class="field" key={tag}>
          <label for={`tag-${tag}`}>{labels[tag]}</label>
          <input
            id={`tag-${tag}`}
            type="text"
            autocomplete="off"
            value={editor.valueOf(tag)}
            onInput={({ currentTarget }) => run(() => editor.type(tag, currentTarget.value))}
          />
        </div>
      ))}
    </div>
  );
}
