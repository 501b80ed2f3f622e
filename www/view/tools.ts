/** What stands beside the status line: a puzzle's grade, and the buttons that open the sheets. */
import type { Messages } from "../messages/messages";
import type { NamedLevel, Settings } from "../play/options";
import type { SheetKind } from "../play/session";
import type { ViewModel } from "../play/view-model";
import { ICONS, icon } from "./icons";
import { assign, button, html, write } from "./markup";
import { opponentName } from "./wording";

export class Tools {
  readonly node: HTMLElement;
  readonly buttons: Record<SheetKind, HTMLElement>;
  readonly #grade = html("span", { class: "grade", role: "img" });
  readonly #opponent = html("span");

  constructor(showSheet: (kind: SheetKind) => void) {
    const attributes = { class: "quiet", part: "button", "aria-haspopup": "dialog" };
    this.buttons = {
      settings: button(attributes, () => showSheet("settings"), this.#opponent, icon(ICONS.more)),
      rules: button(attributes, () => showSheet("rules"), icon(ICONS.help)),
    };
    this.node = html(
      "div",
      { class: "tools", part: "tools" },
      this.#grade,
      this.buttons.settings,
      this.buttons.rules,
    );
  }

  render(
    { configurable, grade }: ViewModel,
    settings: Settings | null,
    messages: Messages,
    levels: NamedLevel[] = [],
  ): void {
    const opponent = configurable && settings ? opponentName(settings.opponent, messages) : "";
    const gradeLabel = grade && messages.puzzle.grade(grade);
    const name = opponent && levels.find(({ level }) => level === settings?.opponent)?.name;
    write(this.#opponent, name || opponent);
    assign(this.buttons.settings, {
      hidden: !opponent,
      "aria-label": `${messages.settings.title}: ${[opponent, name].filter(Boolean).join(", ")}`,
    });
    assign(this.buttons.rules, { "aria-label": messages.rules.title, title: messages.rules.title });
    assign(this.#grade, { hidden: !grade, "aria-label": gradeLabel, title: gradeLabel });
    write(this.#grade, "★".repeat(grade ?? 0));
  }
}
