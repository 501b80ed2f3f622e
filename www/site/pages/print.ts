/** Choosing what to print, above the sheets as they will come out. */
import { choices, select, ticks } from "../../view/fields";
import { icon } from "../../view/icons";
import { assign, button, fill, html } from "../../view/markup";
import { rulePicker, TITLES } from "../../view/rule-picker";
import { SITE_ICONS } from "../icons";
import type { Params } from "../links";
import type { Page, Site } from "../page";
import { kitSheets } from "../print/kit";
import { drawPuzzles, MAX_PUZZLES, worksheets } from "../print/worksheet";
import { GRADES } from "./puzzles";

export function printPage(site: Site, params: Params): Page {
  const { texts, messages } = site;
  const playing = site.game.match?.position.rules ?? "classic";
  const kit = { rules: playing };
  const work = {
    rules: Object.hasOwn(TITLES, playing) ? playing : "classic",
    grades: ["1", "2"],
    count: "6",
  };
  let kind = params.kind === "worksheet" ? "worksheet" : "kit";
  let drawing: AbortController | undefined;

  const sheets = html("div", { class: "sheets" });
  const state = html("p", { class: "note", "aria-live": "polite" });
  const send = button({ class: "primary" }, () => print(), icon(SITE_ICONS.print), texts.more.print[0]);
  const show = (pages: HTMLElement[], otherwise = ""): void => {
    fill(sheets, ...pages);
    assign(send, { "aria-disabled": pages.length === 0 && "true" });
    state.textContent = pages.length > 0 ? texts.print.pages(pages.length) : otherwise;
  };
  const update = async (): Promise<void> => {
    drawing?.abort();
    drawing = new AbortController();
    const { signal } = drawing;
    kitForm.hidden = kind !== "kit";
    workForm.hidden = kind === "kit";
    if (kind === "kit") return show(kitSheets(kit.rules, site));
    show([], work.grades.length > 0 ? texts.print.working : texts.print.noGrade);
    if (work.grades.length === 0) return;
    const pages = await worksheets(
      work.rules,
      drawPuzzles(work.rules, work.grades.map(Number), Number(work.count)),
      site,
      signal,
    );
    if (!signal.aborted) show(pages);
  };
  const set =
    <Target, Name extends keyof Target>(target: Target, name: Name) =>
    (value: Target[Name]): void => {
      target[name] = value;
      void update();
    };

  const counts = Array.from({ length: MAX_PUZZLES }, (_, i): [string, string] => [
    String(i + 1),
    String(i + 1),
  ]);
  const kitForm = html("section", {}, rulePicker(kit.rules, messages, set(kit, "rules")));
  const workForm = html(
    "section",
    {},
    choices(messages.settings.game, Object.entries(TITLES), work.rules, set(work, "rules")),
    ticks(
      texts.print.grades,
      GRADES.map((grade) => [String(grade), `${grade} ★`, messages.puzzle.grade(grade)]),
      work.grades,
      set(work, "grades"),
    ),
    html(
      "div",
      { class: "inline" },
      select(texts.print.count, counts, work.count, set(work, "count")),
      button({}, () => void update(), texts.print.others),
    ),
  );
  const kinds = choices(texts.print.kind, Object.entries(texts.print.kinds), kind, (value) => {
    kind = value;
    void update();
  });
  void update();
  const form = html("div", { class: "form" }, kinds, kitForm, workForm, send, state);
  return { title: texts.more.print[0], section: "more", layout: "wide", content: [form, sheets] };
}
