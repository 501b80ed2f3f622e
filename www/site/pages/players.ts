/** Names, for a computer that several children share. Nobody has to give one. */
import { choices, type Option } from "../../view/fields";
import { icon } from "../../view/icons";
import { button, html } from "../../view/markup";
import { SITE_ICONS } from "../icons";
import type { Site } from "../page";
import { GUEST, MAX_NAME } from "../store/store";

export function playersSection(site: Site): HTMLElement {
  const { store } = site;
  const texts = site.texts.players;
  const players = store.players();
  const become = (id: string): void => {
    store.player = id;
    site.game.resumeLast();
    site.refresh();
  };
  const options = players.map(({ id, name }): Option => [id, name]);
  const group = choices(texts.title, [[GUEST, texts.guest], ...options], store.player, become);
  const input = html("input", {
    type: "text",
    maxlength: MAX_NAME,
    required: true,
    pattern: ".*\\S.*",
    autocomplete: "off",
    "aria-label": texts.name,
    placeholder: texts.name,
  });
  const form = html("form", { class: "inline" }, input, html("button", {}, texts.add));
  form.onsubmit = (event) => {
    event.preventDefault();
    become(store.addPlayer(input.value));
  };
  const current = players.find(({ id }) => id === store.player);
  const remove = (): void => {
    if (!current || !confirm(texts.confirm(current.name))) return;
    store.removePlayer(current.id);
    become(GUEST);
  };
  return html(
    "section",
    { class: "players", "data-keep-focus": "player" },
    group,
    html("p", { class: "note" }, texts.note),
    form,
    current && button({ class: "quiet" }, remove, icon(SITE_ICONS.remove), texts.remove(current.name)),
  );
}
