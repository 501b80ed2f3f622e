/** The study's title, date and players. */
import type { JSX } from "preact";
import { useTyping } from "../use-typing";
import type { ToolProps } from "./tool-props";

const TAGS = ["Event", "Date", "First", "Second"] as const;

export function DetailsTool(props: ToolProps): JSX.Element {
  const [{ texts, messages }, typing] = [props, useTyping(props)];
  const labels = { ...texts.details, First: messages.names.first, Second: messages.names.second };
  return (
    <div class="editor-details">
      {TAGS.map((tag) => (
        <div class="field" key={tag}>
          <label for={`tag-${tag}`}>{labels[tag]}</label>
          <input id={`tag-${tag}`} type="text" autocomplete="off" {...typing(tag)} />
        </div>
      ))}
    </div>
  );
}
