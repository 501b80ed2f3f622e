/** Takes what is pasted, chosen or dropped. The code that reads it is fetched when it is first needed. */

import { signal } from "@preact/signals";
import type { CodedError } from "../../../engine/errors";
import type { Site } from "../../ui/site";
import type { Source } from "./classify";
import type { Doubt, ImportContext, Receivers } from "./import-text";

export class Importer implements ImportContext {
  readonly refusal = signal<{ text: string; error: CodedError } | null>(null);
  readonly doubt = signal<Doubt | null>(null);
  rules: string | undefined;
  readonly site: Site;
  readonly receivers: Receivers;

  constructor(site: Site, receivers: Receivers) {
    this.site = site;
    this.receivers = receivers;
  }

  openText(text: string, source: Source): void {
    void import("./import-text").then(({ importText }) => importText(this, text, source));
  }

  /** More than one is refused. */
  openFiles(files: File[], source: Source = "file"): void {
    void import("./import-text").then(({ importFiles }) => importFiles(this, files, source));
  }
}
