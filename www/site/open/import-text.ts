/** Opens a record, a study, a link or a backup, however it was saved. */
import type { Signal } from "@preact/signals";
import { ensureString } from "ensure-string";
import { asCodedError, type CodedError } from "../../engine/errors";
import type { Snapshot } from "../../engine/values";
import type { Params } from "../links";
import type { Site } from "../site";
import { standaloneText } from "../ui/share/standalone-text";
import { MAX_STUDY_BYTES, packStudy } from "../ui/share/study-link";
import { classify, type Source } from "./classify";
import { OPEN_MESSAGES } from "./messages";

const MAX_FILE_MB = 20;
/** A field stalls on much more of a refused text. What is cut to this is still past the limit, and so never opens. */
const MAX_SHOWN = MAX_STUDY_BYTES + 1;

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

function refuse(context: ImportContext, text: string, error: CodedError): void {
  context.refusal.value = { text: text.slice(0, MAX_SHOWN), error };
  context.site.router.go({ page: "open" });
}

function openLink(context: ImportContext, link: Params, hasOthers: boolean): void {
  context.site.router.go(link);
  if (hasOthers) say(context, (texts) => texts.severalLinks);
}

function openRecord({ site: { game, router } }: ImportContext, position: Snapshot): void {
  const options = { ...game.preferredOptions, opponent: "human", side: null, hide: [] } as const;
  game.receive({ position, options, isLink: false });
  router.go({});
}

export async function importText(context: ImportContext, text: string, source: Source): Promise<void> {
  const rules = context.rules ?? context.site.game.current.game.position.rules;
  const found = classify(text, rules, source);
  switch (found.kind) {
    case "backup":
      return context.restoreBackup(text);
    case "link":
      return openLink(context, found.link, found.hasOthers);
    case "record":
      return openRecord(context, found.position);
    case "study":
      return standaloneText(text, found.trees)
        .then(packStudy)
        .then(
          (study) => openLink(context, { study, mode: "replay", tile: "0" }, false),
          (error) => refuse(context, text, asCodedError(error)),
        );
    case "error":
      return source === "stray" && context.rules === undefined && !found.isGame
        ? say(context, (texts) => texts.empty)
        : refuse(context, text, found.error);
    case "nothing":
      return say(context, (texts) => texts.empty);
  }
}

export async function importFiles(
  context: ImportContext,
  [file, ...others]: File[],
  source: Source,
): Promise<void> {
  if (!file) return;
  if (others.length > 0) return say(context, (texts) => texts.oneFile);
  if (file.size > MAX_FILE_MB * 1e6) return say(context, (texts) => texts.tooLarge(file.name, MAX_FILE_MB));
  const text = await file.arrayBuffer().then(ensureString, () => null);
  // A workbook, a picture, and UTF-16 without its mark all hold zero bytes once they are decoded.
  if (text === null || text.includes("\0")) say(context, (texts) => texts.notText(file.name));
  else await importText(context, text, source);
}
