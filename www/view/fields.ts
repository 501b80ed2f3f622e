/** Labelled form fields, made of the browser's own controls. */
import { html } from "./markup";

export type Option = [value: string, text: string, spoken?: string];

let groups = 0;

function pills(
  type: "radio" | "checkbox",
  legend: string,
  options: Option[],
  chosen: string[],
  choose: (values: string[]) => void,
): HTMLFieldSetElement {
  const name = `choice-${++groups}`;
  const labels = options.map(([value, text, spoken]) => {
    const input = html("input", { type, name, value, checked: chosen.includes(value), "aria-label": spoken });
    input.onchange = () =>
      choose([...row.querySelectorAll<HTMLInputElement>(":checked")].map(({ value }) => value));
    return html("label", { class: "pill" }, input, html("span", {}, text));
  });
  const row: HTMLElement = html("div", { class: "pills" }, ...labels);
  return html("fieldset", {}, html("legend", {}, legend), row);
}

/** One of several. */
export function choices(
  legend: string,
  options: Option[],
  chosen: string,
  choose: (value: string) => void,
): HTMLFieldSetElement {
  return pills("radio", legend, options, [chosen], ([value = ""]) => choose(value));
}

/** Any of several. */
export function ticks(
  legend: string,
  options: Option[],
  chosen: string[],
  choose: (values: string[]) => void,
): HTMLFieldSetElement {
  return pills("checkbox", legend, options, chosen, choose);
}

export function select(
  label: string,
  options: Option[],
  chosen: string,
  choose: (value: string) => void,
): HTMLElement {
  const id = `choice-${++groups}`;
  const list = html(
    "select",
    { id },
    ...options.map(([value, text]) => html("option", { value, selected: value === chosen }, text)),
  );
  list.onchange = () => choose(list.value);
  return html("div", { class: "field" }, html("label", { for: id }, label), list);
}
