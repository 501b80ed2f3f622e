/** Sharing a position: as a link, a QR code, a record or a picture. */
import type { Snapshot } from "../../engine/values";
import { choices, type Option } from "../../view/fields";
import { ICONS, icon } from "../../view/icons";
import { button, fill, html, write } from "../../view/markup";
import { SITE_ICONS } from "../icons";
import { isPublished, linkOf, type Params } from "../links";
import type { Site } from "../page";
import { judgePuzzle } from "../puzzle-verdict";
import { boardPicture } from "./board-picture";
import { copyField } from "./copy-field";
import { download } from "./download";
import { qrCode } from "./qr";

/** With `fixed`, that is the link; otherwise the visitor chooses how the game opens. */
export function openShare(site: Site, position: Snapshot, fixed?: Params): void {
  const { texts, messages } = site;
  const { share } = texts;
  const { record, end, rules } = position;
  const link = copyField(share.link, 1, texts, true);
  const code = html("div");
  const show = (params: Params): void => {
    link.field.value = linkOf(params);
    fill(code, qrCode(link.field.value, share.qr));
  };
  const verdict = html("p", { class: "verdict", "aria-live": "polite" });
  let stopJudging: (() => void) | undefined;
  const showKind = (mode: string): void => {
    show({ game: record, mode: mode === "play" ? "" : mode });
    stopJudging?.();
    write(verdict, "");
    if (mode === "puzzle") stopJudging = judgePuzzle(record, site, (text) => write(verdict, text));
  };
  const kinds = (Object.entries(share.kinds) as Option[]).filter(([mode]) => !end || mode === "replay");
  const first = end ? "replay" : "play";
  if (fixed) show(fixed);
  else showKind(first);

  const text = copyField(share.record, 1, texts);
  text.field.value = record;
  // Closing the system's sheet rejects, and is no failure.
  const send = (): void => void navigator.share({ url: link.field.value }).catch(() => {});
  const saveText = (): void => download(`${rules}.txt`, new Blob([`${record}\n`], { type: "text/plain" }));
  const savePicture = (): void =>
    void boardPicture(position).then((png) => png && download(`${rules}.png`, png));
  const dialog: HTMLDialogElement = html(
    "dialog",
    { "aria-label": share.title },
    html(
      "div",
      {},
      html(
        "div",
        { class: "heading" },
        html("h2", {}, share.title),
        button(
          { class: "quiet", "aria-label": messages.rules.close },
          () => dialog.close(),
          icon(ICONS.close),
        ),
      ),
      !fixed && kinds.length > 1 && choices(share.kind, kinds, first, showKind),
      verdict,
      link.node,
      "share" in navigator && button({}, send, icon(SITE_ICONS.share), share.send),
      code,
      !isPublished() && html("p", { class: "note" }, share.local),
      html("h3", {}, share.record),
      text.node,
      html(
        "div",
        { class: "pills" },
        button({}, saveText, icon(SITE_ICONS.download), share.text),
        button({}, savePicture, icon(SITE_ICONS.download), share.picture),
      ),
    ),
  );
  dialog.onclose = () => {
    stopJudging?.();
    dialog.remove();
  };
  dialog.onclick = ({ target }) => {
    if (target === dialog) dialog.close();
  };
  document.body.appendChild(dialog).showModal();
}
