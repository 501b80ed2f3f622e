/** Opens what is pasted, chosen or dropped: a record, a link or a backup, however it was saved. */
import { signal } from "@preact/signals";
import { ensureString } from "ensure-string";
import { asCodedError, type CodedError } from "../../engine/errors";
import { readPosition } from "../../engine/positions";
import { findLink } from "../pasted-links";
import type { Site } from "../site";
import { OPEN_MESSAGES } from "./messages";

const MAX_FILE_MB = 20;
/** As much of a refused text as a field can show without stalling. */
const MAX_SHOWN = 200_000;

type OpenMessages = (typeof OPEN_MESSAGES)["en"];

/** A text that was typed into the form is meant. One pasted on a page may be anything that was on the clipboard. */
type Source = "form" | "file" | "stray";

export class Importer {
  /** The last text that was refused, for the page that shows why. */
  readonly refusal = signal<{ text: string; error: CodedError } | null>(null);
  /** The rule set for a record that names none, while the form that chooses it is on the page. */
  rules: string | undefined;
  readonly #site: Site;
  readonly #restoreBackup: (text: string) => void;

  constructor(site: Site, restoreBackup: (text: string) => void) {
    this.#site = site;
    this.#restoreBackup = restoreBackup;
  }

  say(text: (texts: OpenMessages) => string): void {
    this.#site.notices.show({ text: (language) => text(OPEN_MESSAGES[language]) });
  }

  #openRecord(text: string, source: Source): void {
    const { game, router } = this.#site;
    try {
      const position = readPosition(text, this.rules ?? game.current.game.position.rules);
      if (position.moves.length === 0 && (source !== "form" || !/^[^\S\n]*[^#\s]/m.test(text))) {
        this.say((texts) => texts.empty);
        return;
      }
      const options = { ...game.preferredOptions, opponent: "human", side: null, hide: [] } as const;
      game.receive({ position, options, isLink: false });
      router.go({});
    } catch (caught) {
      const error = asCodedError(caught);
      const hasMove = error.before ? readPosition(error.before).moves.length > 0 : false;
      if (source === "stray" && !hasMove && this.rules === undefined) this.say((texts) => texts.empty);
      else {
        this.refusal.value = { text: text.slice(0, MAX_SHOWN), error };
        router.go({ page: "open" });
      }
    }
  }

  openText(text: string, source: Source): void {
    const isBackup = /^\s*\{\s*"/.test(text);
    const { link, hasOthers } = (!isBackup && findLink(text)) || {};
    if (isBackup) this.#restoreBackup(text);
    else if (!link) this.#openRecord(text, source);
    else if (source === "stray" && !(link.game || link.moves || link.puzzle))
      this.say((texts) => texts.empty);
    else {
      this.#site.router.go(link);
      if (hasOthers) this.say((texts) => texts.severalLinks);
    }
  }

  async openFile(file: File): Promise<void> {
    if (file.size > MAX_FILE_MB * 1e6) {
      this.say((texts) => texts.tooLarge(file.name, MAX_FILE_MB));
      return;
    }
    const text = await file.arrayBuffer().then(ensureString, () => null);
    // A workbook, a picture, and UTF-16 without its mark all hold zero bytes once they are decoded.
    if (text === null || text.includes("\0")) this.say((texts) => texts.notText(file.name));
    else this.openText(text, "file");
  }
}
