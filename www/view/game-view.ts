/** Lays out all that is inside the element, and shows a screen on it. */
import type { Cell } from "../engine/values";
import type { Messages } from "../messages/messages";
import type { Action, ViewModel } from "../play/view-model";
import { Board } from "./board";
import { Controls } from "./controls";
import { ICONS, icon } from "./icons";
import { diagramLabel, glanceLabel } from "./labels";
import { assign, button, html, write } from "./markup";
import { MoveList } from "./move-list";
import { LIVE_PALETTE } from "./paint/palette";
import { PaletteReader } from "./palette-reader";
import { rulesText } from "./rules-text";
import { type Chosen, settingsForm } from "./settings-form";
import { Sheet } from "./sheet";
import { StatusLine } from "./status-line";
import { Timeline } from "./timeline";

interface Listener {
  tap(cell: Cell): void;
  act(action: Action): void;
  jump(tiles: number): void;
  choose(name: keyof Chosen, value: string): void;
  /** A sheet has covered the game, or uncovered it. */
  cover(): void;
}

export interface Showing {
  /** Missing while the engine loads, and when the page asked for something that cannot be shown. */
  model: ViewModel | undefined;
  problems: string[];
  messages: Messages;
  language: string;
  theme: string;
  diagram: boolean;
  /** `null` where the page hides the settings. */
  chosen: Chosen | null;
}

export class GameView {
  readonly node = html("div", { class: "root" });
  readonly #listener: Listener;
  readonly #statusLine = new StatusLine();
  readonly #problem = html("p", { class: "problem", role: "alert", part: "error" });
  readonly #grade = html("span", { class: "grade", role: "img" });
  readonly #opponent = html("span");
  readonly #help = button({ class: "quiet", part: "button" }, () => this.#openRules(), icon(ICONS.help));
  readonly #settings = button(
    { class: "quiet", part: "button" },
    () => this.#openSettings(),
    this.#opponent,
    icon(ICONS.more),
  );
  readonly #tools = html("div", { class: "tools", part: "tools" }, this.#grade, this.#settings, this.#help);
  readonly #header = html("div", { class: "header" }, this.#tools, this.#statusLine.node);
  readonly #actions = html("div", { class: "actions", part: "controls" });
  readonly #footer = html("slot", { name: "internal-footer" });
  readonly #table = html("div", { class: "table" });
  readonly #sheet = new Sheet(this.#table, () => this.#listener.cover());
  readonly #board: Board;
  readonly #controls: Controls;
  readonly #timeline: Timeline;
  readonly #moves: MoveList;
  #showing: Showing | undefined;

  constructor(listener: Listener) {
    const swatches = new PaletteReader(this.node, () => this.#board.canvas.repaint());
    this.#listener = listener;
    this.#board = new Board(listener.tap, () => swatches.read());
    this.#controls = new Controls(listener.act, true);
    this.#timeline = new Timeline(listener.act, listener.jump);
    this.#moves = new MoveList(listener.jump);
    // The site puts a button of its own beside ours, and its links below them.
    this.#actions.append(this.#controls.node, html("slot", { name: "internal-action" }));
    const { far, node, near } = this.#board;
    this.#table.append(
      this.#header,
      far.node,
      node,
      near.node,
      this.#timeline.node,
      this.#actions,
      this.#moves.node,
      this.#footer,
    );
    const card = html(
      "div",
      { class: "card", part: "card" },
      this.#problem,
      html("div", { class: "stack" }, this.#table, this.#sheet.node),
    );
    this.node.append(html("div", { class: "measure" }, card), swatches.node);
  }

  get covered(): boolean {
    return this.#sheet.isOpen;
  }

  uncover(): void {
    this.#sheet.close();
  }

  watch(signal: AbortSignal): void {
    this.#board.canvas.watch(signal);
  }

  #openRules(): void {
    if (!this.#showing?.model) return;
    const { messages, model } = this.#showing;
    this.#sheet.open(
      this.#help,
      messages.rules.title,
      messages.rules.close,
      rulesText(model.scene.position.rules, messages, LIVE_PALETTE),
    );
  }

  #openSettings(): void {
    if (!this.#showing?.chosen) return;
    const { messages, chosen } = this.#showing;
    this.#sheet.open(
      this.#settings,
      messages.settings.title,
      messages.settings.done,
      settingsForm(chosen, messages, this.#listener.choose),
    );
  }

  #renderTools({ opponent, grade }: ViewModel, { messages, chosen }: Showing): void {
    write(this.#opponent, opponent ?? "");
    assign(this.#settings, {
      hidden: !opponent || !chosen,
      "aria-label": `${messages.settings.title}: ${opponent}`,
      "aria-haspopup": "dialog",
    });
    assign(this.#help, {
      "aria-label": messages.rules.title,
      title: messages.rules.title,
      "aria-haspopup": "dialog",
    });
    assign(this.#grade, {
      hidden: !grade,
      "aria-label": grade && messages.puzzle.grade(grade),
      title: grade && messages.puzzle.grade(grade),
    });
    write(this.#grade, "★".repeat(grade ?? 0));
  }

  render(showing: Showing): void {
    const { model, problems, messages, language, theme, diagram, chosen } = showing;
    const before = this.#showing;
    const hadFocus = this.#table.matches(":focus-within");
    this.#showing = showing;
    if (!model || diagram || messages !== before?.messages || (before.chosen && !chosen)) this.#sheet.close();
    assign(this.node, { lang: language, "data-theme": theme });
    write(this.#problem, problems.join("\n"));
    assign(this.#table, {
      hidden: !model && problems.length > 0,
      "data-state": !model ? "loading" : diagram ? "diagram" : "live",
      role: diagram && model && "img",
      "aria-label": diagram && model && diagramLabel(model, messages),
    });
    // A diagram is one picture, with no status line, button or role inside.
    const live = [this.#header, this.#timeline.node, this.#actions, this.#moves.node, this.#footer];
    if (diagram) for (const part of live) part.remove();
    else if (!this.#header.parentNode) {
      this.#table.prepend(this.#header);
      this.#table.append(...live.slice(1));
    }
    if (!model) {
      this.#statusLine.render({
        headline: "",
        detail: problems.length > 0 ? "" : messages.loading,
        player: null,
        tone: "plain",
      });
      return;
    }
    // What changed under a sheet, a new lot for one, is shown and spoken when it closes.
    if (this.covered) return;
    this.#statusLine.render(model.status, glanceLabel(model, messages));
    this.#renderTools(model, showing);
    this.#board.render(model, messages, diagram);
    this.#timeline.render(model, messages);
    this.#controls.render(model.buttons, messages);
    this.#moves.render(model.timeline, messages);
    const focused = (this.node.getRootNode() as ShadowRoot).activeElement;
    if (hadFocus && (!this.#table.matches(":focus-within") || focused?.closest("[hidden]")))
      this.#board.grid.focus();
  }
}
