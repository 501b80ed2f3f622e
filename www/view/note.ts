/** An author's comment, under the board. */
import type { Messages } from "../messages/messages";
import type { ViewModel } from "../play/view-model";
import { assign, html, write } from "./markup";

export class Note {
  readonly node = html("div", { class: "comment", part: "comment", hidden: true });

  /** A diagram's caption is part of its picture, and as long as it needs. */
  render({ note }: ViewModel, messages: Messages, isDiagram: boolean): void {
    const { comment = "", longest = "" } = note ?? {};
    const isLive = !isDiagram && Boolean(note);
    if (this.node.textContent !== comment) this.node.scrollTop = 0;
    write(this.node, comment);
    this.node.style.setProperty("--_letters", String(longest.length));
    this.node.style.setProperty("--_breaks", String(longest.split("\n").length - 1));
    assign(this.node, {
      hidden: isDiagram ? !comment : !note,
      role: isLive && "note",
      "aria-label": isLive && messages.study.comment,
      "aria-live": isLive && "polite",
      // A long comment scrolls, by the keyboard too.
      tabindex: isLive && comment !== "" && 0,
    });
  }
}
