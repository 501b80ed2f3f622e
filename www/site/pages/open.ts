/** Where a record is pasted or chosen, and where one that was refused is shown with its fault. */
import type { CodedError } from "../../engine/errors";
import { choices } from "../../view/fields";
import { html } from "../../view/markup";
import { TITLES, titleOf } from "../../view/rule-picker";
import { fileButton, openFile, openText, takeRefused } from "../intake";
import type { Page, Site } from "../page";
import { faultNotice } from "./damaged";

/** The visitor's choice outlasts a refusal, which draws the page again. */
let chosenRules: string | undefined;

function pointAt(area: HTMLTextAreaElement, { line, text, before }: CodedError): void {
  const lines = area.value.split("\n");
  const start = lines.slice(0, (line ?? 1) - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const row = (lines[(line ?? 1) - 1] ?? "").toLowerCase();
  const word = text?.toLowerCase() ?? "";
  // A cell that comes twice in a row of text is at fault the second time.
  const at = word && before?.includes(word) ? row.lastIndexOf(word) : row.indexOf(word);
  area.focus();
  if (word && at >= 0) area.setSelectionRange(start + at, start + at + word.length);
  else area.setSelectionRange(start, start + row.length);
}

export function openPage(site: Site): Page {
  const { texts } = site;
  const refused = takeRefused();
  const playing = site.game.match?.position.rules ?? "classic";
  const names = [...new Set([...Object.keys(TITLES), playing])];
  let rules = names.find((name) => name === chosenRules) ?? playing;
  const area = html("textarea", {
    id: "record",
    rows: 6,
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "classic: b2 b3 d3 d1",
  });
  if (refused) {
    area.value = refused.fault.code === "too-long" ? refused.text.slice(0, 200_000) : refused.text;
    area.setAttribute("aria-describedby", "problem");
    requestAnimationFrame(() => pointAt(area, refused.fault));
  }
  const form = html(
    "form",
    {},
    html("label", { for: "record" }, texts.open.label),
    area,
    ...(refused ? faultNotice(site, refused.fault) : []),
    choices(
      texts.open.rules,
      names.map((name) => [name, titleOf(name)]),
      rules,
      (name) => {
        rules = chosenRules = name;
      },
    ),
    html(
      "div",
      { class: "pills" },
      html("button", { class: "primary" }, texts.open.submit),
      fileButton(texts.open.file, (file) => void openFile(site, file, rules)),
    ),
    html("p", { class: "note" }, texts.open.note),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    openText(site, area.value, rules);
  };
  return { title: texts.more.open[0], section: "more", layout: "column", content: [form] };
}
