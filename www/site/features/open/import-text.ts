/** Opens a record, a study, a link, hand-ins, a tournament or a backup, however it was saved. */

import type { Signal } from "@preact/signals";
import { asCodedError, type CodedError, orNull } from "../../../engine/errors";
import { loneCellReadings, readPosition } from "../../../engine/positions";
import type { Snapshot } from "../../../engine/values";
import { MAX_TEXT_BYTES, packText } from "../../../links/packed-text";
import type { Route } from "../../model/links/routes";
import { standaloneText } from "../../model/studies/standalone-text";
import type { Site } from "../../ui/site";
import { readTextFile } from "../../ui/text-file";
import { classify, type Source } from "./classify";
import { OPEN_MESSAGES } from "./messages";

/** A field stalls on much more of a refused text. What is cut to this is still past the limit, and so never opens. */
const MAX_SHOWN = MAX_TEXT_BYTES + 1;

/** What other features do with a text that is theirs. */
export interface Receivers {
  backup(text: string): void;
  tournament(text: string): void;
  handIns(text: string): void;
}

export interface Doubt {
  cell: string;
  /** The game if the cell is a move, where that is legal, and if it is a remark. */
  asMove: Snapshot | null;
  asRemark: Snapshot;
  open(position: Snapshot): void;
}

export interface ImportContext {
  site: Site;
  /** The last text that was refused, for the page that shows why. */
  refusal: Signal<{ text: string; error: CodedError } | null>;
  /** A table that can be read in two ways, for the page that asks which. */
  doubt: Signal<Doubt | null>;
  /** The rule set for a record that names none, while the form that chooses it is on the page. */
  rules: string | undefined;
  receivers: Receivers;
}

function say({ site }: ImportContext, text: (texts: ReturnType<typeof OPEN_MESSAGES>) => string): void {
  site.notices.show({ text: (language) => text(OPEN_MESSAGES(language)) });
}

function refuse(context: ImportContext, text: string, error: CodedError): void {
  context.refusal.value = { text: text.slice(0, MAX_SHOWN), error };
  context.site.router.go({ page: "open" });
}

function openLink(context: ImportContext, link: Route, hasOthers: boolean): void {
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
  context.doubt.value = null;
  const readings = found.kind === "error" && orNull(() => loneCellReadings(text, rules));
  if (readings) {
    const [cell, withCell, without] = readings;
    const [asMove, asRemark] = [withCell === null ? null : readPosition(withCell), readPosition(without)];
    context.doubt.value = { cell, asMove, asRemark, open: (position) => openRecord(context, position) };
    return context.site.router.go({ page: "open" });
  }
  switch (found.kind) {
    case "backup":
    case "tournament":
    case "handIns":
      return context.receivers[found.kind](text);
    case "link":
      return openLink(context, found.link, found.hasOthers);
    case "record":
      return openRecord(context, found.position);
    case "study":
      try {
        const whole = standaloneText(text, found.trees);
        const study = await packText(whole);
        if (source === "study") context.site.store.studies.keep(whole);
        return openLink(context, { study, mode: "replay", tile: "0" }, false);
      } catch (error) {
        return refuse(context, text, asCodedError(error));
      }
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
  const text = await readTextFile(context.site, file);
  if (text !== null) await importText(context, text, source);
}
