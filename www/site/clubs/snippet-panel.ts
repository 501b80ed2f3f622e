/** The tag and the iframe, ready to copy. */
import { html } from "../../view/markup";
import { isPublished, isSingleFile } from "../links";
import type { Site } from "../page";
import { type CopyField, copyField } from "../share/copy-field";
import { type Design, elementSnippet, frameSnippet } from "./snippets";

export class SnippetPanel {
  readonly node: HTMLElement;
  readonly #language: string;
  readonly #tag: CopyField;
  readonly #frame: CopyField;

  constructor({ texts, language }: Site) {
    const { clubs } = texts;
    const section = (title: string, note: string, { node }: CopyField): HTMLElement =>
      html("section", {}, html("h2", {}, title), html("p", { class: "note" }, note), node);
    this.#language = language;
    this.#tag = copyField(clubs.tag, 5, texts, true);
    this.#frame = copyField(clubs.frame, 5, texts);
    const tagNote = isSingleFile() ? clubs.offline : isPublished() ? clubs.tagNote : clubs.local;
    // The copy in one file has no embed.html beside it.
    const frame = !isSingleFile() && section(clubs.frame, clubs.frameNote, this.#frame);
    this.node = html("div", { class: "result" }, section(clubs.tag, tagNote, this.#tag), frame);
  }

  /** With no design, there is nothing to copy. */
  render(design: Design | null, height: number): void {
    const lang = design?.attributes.lang || this.#language;
    this.#tag.field.value = design ? elementSnippet(design) : "";
    this.#frame.field.value = design
      ? frameSnippet({ ...design, attributes: { ...design.attributes, lang } }, height)
      : "";
  }
}
