/** Takes in what is pasted, chosen or dropped: a record, a link or a backup, however it was saved. */
import { asCodedError, type CodedError, codedError } from "../engine/errors";
import { readPosition } from "../engine/positions";
import { html } from "../view/markup";
import { decodeText } from "./decoding";
import { readHash } from "./links";
import type { Site } from "./page";
import { importBackup, MAX_BACKUP_BYTES } from "./store/backup";
import { GUEST } from "./store/store";

/** A link's fragment in a message. Where its spaces have been decoded, the cells after it are part of it. */
const LINK = /(?:^\s*|\S)(#[a-z]+=\S*(?: [a-z]\d\S*)*)/i;

/** How far into a text a link is looked for. */
const MAX_MESSAGE = 4000;

/** The last text that was refused, for the page that shows why. */
let refused: { text: string; fault: CodedError } | null = null;

export function takeRefused(): typeof refused {
  const last = refused;
  refused = null;
  return last;
}

function restore(site: Site, text: string): void {
  const result = importBackup(site.store.vault, text);
  const { backup } = site.texts;
  if (typeof result === "string") site.notify(backup[result]);
  else {
    const { store, game } = site;
    // The file's player takes over from a guest, who would otherwise seem to have imported nothing.
    const named = store.player === GUEST && store.players().find(({ id }) => id === store.device.player);
    if (named) store.player = named.id;
    if (named || !game.joined) game.resume(store.preferences.game ?? "");
    else game.resumeLast();
    site.refresh();
    site.notify(result.kept ? site.texts.backup.imported(result.aside) : backup.unkept);
  }
}

function refuse(site: Site, text: string, fault: CodedError): void {
  refused = { text, fault };
  site.go({ page: "open" });
}

/** A record that names no rule set is read by `rules`. */
export function openText(site: Site, text: string, rules = site.game.match?.position.rules): void {
  const link = LINK.exec(text.slice(0, MAX_MESSAGE))?.[1];
  // The engine reads a fragment on its own as a comment, and so as the empty game.
  const hasRecord = /^[^\S\n]*[^#\s]/m.test(text);
  try {
    if (/^\s*\{/.test(text)) restore(site, text);
    else if (hasRecord) {
      site.game.receive(readPosition(text, rules), {}, false);
      site.go({});
    } else if (link) site.go(readHash(link));
    else site.notify(site.texts.open.empty);
  } catch (error) {
    const refusal = asCodedError(error);
    if (link) site.go(readHash(link));
    else refuse(site, text, refusal);
  }
}

export async function openFile(site: Site, file: File, rules?: string): Promise<void> {
  if (file.size > MAX_BACKUP_BYTES)
    return refuse(site, "", codedError("too-long", "the file is too large", { text: file.name }));
  const bytes = await file.arrayBuffer().catch(() => null);
  const text = bytes && decodeText(new Uint8Array(bytes));
  // Only a workbook, a picture or the like holds zero bytes once it is decoded.
  if (text === null || text.includes("\0")) site.notify(site.texts.open.notText(file.name));
  else openText(site, text, rules);
}

/** A button that asks for a file. */
export function fileButton(label: string, take: (file: File) => void): HTMLElement {
  const input = html("input", { type: "file" });
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) take(file);
    input.value = "";
  };
  return html("label", { class: "pill file" }, input, label);
}

/** Takes what is dropped or pasted anywhere on the page. Text that goes into a field is left to it. */
export function acceptTransfers(site: Site): void {
  // A link or a selection that is dragged within the page is no game.
  let isInner = false;
  const isOurs = ({ target, type }: Event, data: DataTransfer | null): data is DataTransfer => {
    const onField = target instanceof Element && target.matches("textarea, input[type=text]");
    return data !== null && !isInner && (!onField || (type !== "paste" && data.types.includes("Files")));
  };
  const take = (event: Event, data: DataTransfer | null): void => {
    if (!isOurs(event, data)) return;
    event.preventDefault();
    const [file, ...others] = data.files;
    const text = data.getData("text");
    // A spreadsheet copies its cells as text and as a picture of them.
    if (text && (!file || event.type === "paste")) openText(site, text);
    else if (others.length > 0) site.notify(site.texts.open.oneFile);
    else if (file) void openFile(site, file);
  };
  addEventListener("dragstart", () => (isInner = true));
  addEventListener("dragend", () => (isInner = false));
  addEventListener("dragover", (event) => isOurs(event, event.dataTransfer) && event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
