/** The menu: everything that is not on the first screen, and the site's own settings. */
import { choices, type Option } from "../../view/fields";
import { ICONS, icon } from "../../view/icons";
import { button, html } from "../../view/markup";
import { SITE_ICONS } from "../icons";
import { fileButton, openFile } from "../intake";
import { hashOf } from "../links";
import { LANGUAGES } from "../messages/texts";
import type { Page, Site } from "../page";
import { download } from "../share/download";
import { exportBackup } from "../store/backup";
import { playersSection } from "./players";

/** Faísca as it is played at a table. */
const CHAMPIONSHIP = { rules: "faisca", hide: "targets undo hints" };
const ENTRIES = ["championship", "history", "open", "print", "clubs"] as const;

function deviceChoice(
  site: Site,
  name: "lang" | "theme",
  legend: string,
  options: Option[],
  chosen: string,
): HTMLElement {
  const group = choices(legend, options, chosen, (value) => {
    site.store.chooseLook(name, value);
    site.refresh();
  });
  group.dataset.keepFocus = name;
  return group;
}

export function morePage(site: Site): Page {
  const { texts, messages, store, language } = site;
  const entries = ENTRIES.map((name) => {
    const [title, description] = texts.more[name];
    const text = html(
      "span",
      { class: "grow" },
      html("b", {}, title),
      " ",
      html("span", { class: "note" }, description),
    );
    const href = hashOf(name === "championship" ? CHAMPIONSHIP : { page: name });
    return html(
      "li",
      {},
      html("a", { class: "card row", href }, icon(SITE_ICONS[name]), text, icon(ICONS.next)),
    );
  });
  const save = (): void =>
    download("sinapsis-backup.json", new Blob([exportBackup(store.vault)], { type: "application/json" }));
  const backup = html(
    "section",
    {},
    html("h2", {}, texts.backup.title),
    html("p", { class: "note" }, texts.backup.note),
    html(
      "div",
      { class: "pills" },
      button({}, save, texts.backup.export),
      fileButton(texts.backup.import, (file) => void openFile(site, file)),
    ),
  );
  const content = [
    html("ul", { class: "list" }, ...entries),
    deviceChoice(site, "lang", texts.more.language, LANGUAGES, language),
    deviceChoice(
      site,
      "theme",
      texts.more.theme,
      Object.entries(texts.more.themes),
      document.documentElement.dataset.theme ?? "auto",
    ),
    playersSection(site),
    backup,
    html("p", { class: "note" }, messages.rules.credit),
  ];
  return { title: texts.nav.more, section: "more", layout: "column", content };
}
