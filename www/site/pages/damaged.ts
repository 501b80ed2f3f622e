/** A link that cannot be followed: what is wrong with it, and the moves that can be saved. */
import type { CodedError } from "../../engine/errors";
import { readPosition } from "../../engine/positions";
import { describeError } from "../../messages/errors";
import { ICONS, icon } from "../../view/icons";
import { type Child, html } from "../../view/markup";
import { hashOf, type Params } from "../links";
import type { Page, Site } from "../page";

/** The fault in words, and a link to the legal moves before it if there are any. */
export function faultNotice({ messages, texts }: Site, fault: CodedError, params: Params = {}): Child[] {
  const tiles = fault.before ? readPosition(fault.before).moves.length : 0;
  const href = hashOf({ ...params, game: fault.before ?? "" });
  return [
    html(
      "p",
      { class: "problem", role: "alert", id: "problem" },
      describeError({ ...fault, move: fault.move ?? (tiles > 0 ? tiles + 1 : null) }, messages),
    ),
    tiles > 0 && html("a", { class: "call", href }, texts.open.before(tiles)),
  ];
}

export function damagedPage(
  site: Site,
  fault: CodedError,
  { page: _page, id: _id, ...params }: Params,
): Page {
  const back = html("a", { class: "quiet", href: "#" }, icon(ICONS.back), site.texts.open.back);
  return {
    title: site.texts.open.damaged,
    section: "play",
    layout: "column",
    content: [...faultNotice(site, fault, params), back],
  };
}
