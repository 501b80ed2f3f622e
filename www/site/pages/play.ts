/** The first screen: a board and a game. */

import { presenterOf } from "../../element/game-element";
import { icon } from "../../view/icons";
import { button, html, write } from "../../view/markup";
import { SITE_ICONS } from "../icons";
import { hashOf } from "../links";
import type { Page, Site } from "../page";
import { openShare } from "../share/dialog";

export function playPage(site: Site): Page {
  const { game, texts, store } = site;
  const { element } = game;
  const share = (): void => {
    if (!game.match) return;
    game.markSent();
    const { position } = game.match;
    // The last tile of a game played by link has to reach the other player's copy, and not a replay.
    openShare(site, position, game.linked && position.end ? { game: position.record } : undefined);
  };
  const label = html("span");
  const action = button({ slot: "internal-action" }, share, icon(SITE_ICONS.share), label);
  const quiet = button({ class: "quiet" }, share, icon(SITE_ICONS.share), texts.share.title);
  const offer = html(
    "a",
    { class: "quiet", href: hashOf({ page: "learn" }) },
    icon(SITE_ICONS.learn),
    texts.play.offer,
  );
  const mode = html("span");
  const leave = html(
    "p",
    { class: "mode" },
    mode,
    button({ class: "quiet" }, () => game.showAids(), texts.play.showAids),
  );
  const unsent = html("p", { class: "mode" }, texts.play.unsent);
  const isNew = !store.preferences.lesson;
  element.replaceChildren(action);

  game.onChange = () => {
    const { moves = [], end = null, rules } = game.match?.position ?? {};
    site.entitle(rules);
    const hide = element.getAttribute("hide") ?? "";
    const sending = game.linked;
    write(label, sending ? texts.play.send : texts.share.title);
    const { session } = presenterOf(element);
    // It dresses like the element's own buttons, which put the icon above the word when they are many.
    const stacked = (session.screen(site.words)?.buttons.length ?? 0) > 2;
    action.hidden = (!end && !sending) || session.top !== session.base;
    action.classList.toggle("stacked", stacked);
    action.classList.toggle("primary", game.unsent);
    unsent.hidden = !game.unsent;
    offer.hidden = !isNew || moves.length > (game.match?.seat === "second" ? 1 : 0) || hide !== "";
    quiet.hidden = !action.hidden || !offer.hidden || moves.length === 0;
    leave.hidden = hide === "";
    write(
      mode,
      ["targets", "undo", "hints"].every((aid) => hide.includes(aid))
        ? texts.more.championship[0]
        : texts.play.hidden,
    );
  };
  game.onChange();
  return {
    title: texts.nav.play,
    section: "play",
    layout: "stage",
    content: [element, html("div", { class: "under" }, offer, unsent, leave, quiet)],
  };
}
