/** Takes what is pasted, chosen or dropped. The code that reads it is fetched when it is first needed. */
import { signal } from "@preact/signals";
import type { CodedError } from "../../engine/errors";
import { NOT_LOADED } from "../not-loaded";
import type { Site } from "../site";
import type { Source } from "./classify";
import type { ImportContext, Receivers } from "./import-text";

export class Importer implements ImportContext {
  readonly refusal = signal<{ text: string; error: CodedError } | null>(null);
  rules: string | undefined;
  readonly site: Site;
  readonly receivers: Receivers;

  constructor(site: Site, receivers: Receivers) {
    this.site = site;
    this.receivers = receivers;
  }

  #whenLoaded(action: (module: typeof import("./import-text")) => Promise<void>): void {
    void import("./import-text").then(action).catch(() => this.site.notices.show(NOT_LOADED));
  }

  openText(text: string, source: Source): void {
    this.#whenLoaded(({ importText }) => importText(this, text, source));
  }

  /** More than one is refused. */
  openFiles(files: File[], source: Source = "file"): void {
    this.#whenLoaded(({ importFiles }) => importFiles(this, files, source));
  }
}
