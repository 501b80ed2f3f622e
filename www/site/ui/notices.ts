/** The messages at the foot of the window. */
import { signal } from "@preact/signals";
import type { Language } from "../../messages/language";

/** Put into words when it is drawn, so that it follows a change of language. */
type Text = (language: Language) => string;

export interface Notice {
  text: Text;
  /** It stays until it is closed. Any other goes when the visitor moves on. */
  isLasting?: boolean;
  /** It waits below a board, where it covers nothing. */
  isQuiet?: boolean;
  /** Its button takes the focus, since the control that was used has gone. */
  takesFocus?: boolean;
  /** It shows only while this is true. */
  holds?(): boolean;
  action?: { label: Text; run(): void };
}

export class Notices {
  readonly list = signal<Notice[]>([]);

  /** One that says the same is replaced. */
  show(notice: Notice): void {
    this.close(notice);
    this.list.value = [...this.list.peek(), notice];
  }

  close(notice: Notice): void {
    this.list.value = this.list.peek().filter(({ text }) => text("en") !== notice.text("en"));
  }

  closeTransient(): void {
    this.list.value = this.list.peek().filter(({ isLasting }) => isLasting);
  }
}
