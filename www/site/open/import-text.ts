/** Opens a record, a link or a backup, however it was saved. */
import type { Signal } from "@preact/signals";
import { ensureString } from "ensure-string";
import { asCodedError, type CodedError } from "../../engine/errors";
import { readPosition } from "../../engine/positions";
import { findLink } from "../pasted-links";
import type { Site } from "../site";
import { OPEN_MESSAGES } from "./messages";

const MAX_FILE_MB = 20;
/** As much of a refused text as a field can show without stalling. */
const MAX_SHOWN = 200_000;

/** A text that was typed into the form is meant. One pasted on a page may be anything that was on the clipboard. */
export type Source = "form" | "file" | "stray";

export interface ImportContext {
  site: Site;
  /** The last text that was refused, for the page that shows why. */
  refusal: Signal<{ text: string; error: CodedError } | null>;
  /** The rule set for a record that names none, while the form that chooses it is on the page. */
  rules: string | undefined;
  restoreBackup(text: string): void;
}

function say({ site }: ImportContext, text: (texts: (typeof OPEN_MESSAGES)["en"]) => string): void {
  site.notices.show({ text: (language) => text(OPEN_MESSAGES[language]) });
}

function openRecord(context: ImportContext, text: string, source: Source): void {
  const { game, router } = context.site;
  try {
    const position = readPosition(text, context.rules ?? game.current.game.position.rules);
    if (position.moves.length === 0 && (source !== "form" || !/^[^\S\n]*[^#\s]/m.test(text))) {
      say(context, (texts) => texts.empty);
      return;
    }
    const options = { ...game.preferredOptions, opponent: "human", side: null, hide: [] } as const;
    game.receive({ position, options, isLink: false });
    router.go({});
  } catch (caught) {
    const error = asCodedError(caught);
    const hasMove = error.before ? readPosition(error.before).moves.length > 0 : false;
    if (source === "stray" && !hasMove && context.rules === undefined) say(context, (texts) => texts.empty);
    else {
      context.refusal.value = { text: text.slice(0, MAX_SHOWN), error };
      router.go({ page: "open" });
    }
  }
}

export async function importText(context: ImportContext, text: string, source: Source): Promise<void> {
  const isBackup = /^\s*\{\s*"/.test(text);
  const { link, hasOthers } = (!isBackup && findLink(text)) || {};
  if (isBackup) context.restoreBackup(text);
  else if (!link) openRecord(context, text, source);
  else if (source === "stray" && !(link.game || link.moves || link.puzzle || link.study))
    say(context, (texts) => texts.empty);
  else {
    context.site.router.go(link);
    if (hasOthers) say(context, (texts) => texts.severalLinks);
  }
}

export async function importFiles(context: ImportContext, [file, ...others]: File[]): Promise<void> {
  if (!file) return;
  if (others.length > 0) return say(context, (texts) => texts.oneFile);
  if (file.size > MAX_FILE_MB * 1e6) return say(context, (texts) => texts.tooLarge(file.name, MAX_FILE_MB));
  const text = await file.arrayBuffer().then(ensureString, () => null);
  // A workbook, a picture, and UTF-16 without its mark all hold zero bytes once they are decoded.
  if (text === null || text.includes("\0")) say(context, (texts) => texts.notText(file.name));
  else await importText(context, text, "file");
}
