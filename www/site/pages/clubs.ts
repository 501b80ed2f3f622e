/** For clubs: the embed builder, and the files to take away. */
import { icon } from "../../view/icons";
import { html } from "../../view/markup";
import { Builder } from "../clubs/builder";
import { SITE_ICONS } from "../icons";
import { isSingleFile } from "../links";
import type { Page, Site } from "../page";

const FILES = ["sinapsis.js", "sinapsis.html"] as const;

export function clubsPage(site: Site): Page {
  const { clubs, more } = site.texts;
  const { form, stage, snippets } = new Builder(site);
  const files = FILES.map((name) => {
    const text = html(
      "span",
      { class: "grow" },
      html("b", {}, name),
      " ",
      html("span", { class: "note" }, clubs.files[name]),
    );
    return html(
      "li",
      {},
      html("a", { class: "card row", href: name, download: name }, icon(SITE_ICONS.download), text),
    );
  });
  if (!isSingleFile()) {
    snippets.node.append(
      html("section", {}, html("h2", {}, clubs.downloads), html("ul", { class: "list" }, ...files)),
    );
  }
  return { title: more.clubs[0], section: "more", layout: "wide", content: [form, stage, snippets.node] };
}
