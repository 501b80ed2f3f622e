/** Lays out all that is inside the element, and shows a screen on it. */
import type { Cell } from "../engine/values";
import type { Words } from "../messages/words";
import type { Action, Screen } from "../play/screen";
import { Announcer } from "./announcer";
import { Board } from "./board";
import { Controls } from "./controls";
import { ICONS, icon } from "./icons";
import { diagramLabel, glanceLabel } from "./labels";
import { assign, button, html, write } from "./markup";
import { MoveList } from "./move-list";
import { LIVE_PALETTE } from "./paint/palette";
import { rulesText } from "./rules-text";
import { type Chosen, settingsForm } from "./settings-form";
import { Sheet } from "./sheet";
import { Swatches } from "./swatches";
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
  screen: Screen | undefined;
  problems: string[];
  words: Words;
  language: string;
  theme: string;
  diagram: boolean;
  /** `null` where the page hides the settings. */
  chosen: Chosen | null;
}

export class GameView {
  readonly node = html("div", { class: "root" });
  readonly #listener: Listener;
  readonly #announcer = new Announcer();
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
  readonly #header = html("div", { class: "header" }, this.#tools, this.#announcer.node);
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
    const swatches = new Swatches(this.node, () => this.#board.surface.repaint());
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
    this.#board.surface.watch(signal);
  }

  #openRules(): void {
    if (!this.#showing?.screen) return;
    const { words, screen } = this.#showing;
    this.#sheet.open(
      this.#help,
      words.rules.title,
      words.rules.close,
      rulesText(screen.scene.position.rules, words, LIVE_PALETTE),
    );
  }

  #openSettings(): void {
    if (!this.#showing?.chosen) return;
    const { words, chosen } = this.#showing;
    this.#sheet.open(
      this.#settings,
      words.settings.title,
      words.settings.done,
      settingsForm(chosen, words, this.#listener.choose),
    );
  }

  #renderTools({ opponent, grade }: Screen, { words, chosen }: Showing): void {
    write(this.#opponent, opponent ?? "");
    assign(this.#settings, {
      hidden: !opponent || !chosen,
      "aria-label": `${words.settings.title}: ${opponent}`,
      "aria-haspopup": "dialog",
    });
    assign(this.#help, {
      "aria-label": words.rules.title,
      title: words.rules.title,
      "aria-haspopup": "dialog",
    });
    assign(this.#grade, {
      hidden: !grade,
      "aria-label": grade && words.puzzle.grade(grade),
      title: grade && words.puzzle.grade(grade),
    });
    write(this.#grade, "★".repeat(grade ?? 0));
  }

  render(showing: Showing): void {
    const { screen, problems, words, language, theme, diagram, chosen } = showing;
    const before = this.#showing;
    const hadFocus = this.#table.matches(":focus-within");
    this.#showing = showing;
    if (!screen || diagram || words !== before?.words || (before.chosen && !chosen)) this.#sheet.close();
    assign(this.node, { lang: language, "data-theme": theme });
    write(this.#problem, problems.join("\n"));
    assign(this.#table, {
      hidden: !screen && problems.length > 0,
      "data-state": !screen ? "loading" : diagram ? "diagram" : "live",
      role: diagram && screen && "img",
      "aria-label": diagram && screen && diagramLabel(screen, words),
    });
    // A diagram is one picture, with no status line, button or role inside.
    const live = [this.#header, this.#timeline.node, this.#actions, this.#moves.node, this.#footer];
    if (diagram) for (const part of live) part.remove();
    else if (!this.#header.parentNode) {
      this.#table.prepend(this.#header);
      this.#table.append(...live.slice(1));
    }
    if (!screen) {
      this.#announcer.render({
        headline: "",
        detail: problems.length > 0 ? "" : words.loading,
        player: null,
        tone: "plain",
      });
      return;
    }
    // What changed under a sheet, a new lot for one, is shown and spoken when it closes.
    if (this.covered) return;
    this.#announcer.render(screen.status, glanceLabel(screen, words));
    this.#renderTools(screen, showing);
    this.#board.render(screen, words, diagram);
    this.#timeline.render(screen, words);
    this.#controls.render(screen.buttons, words);
    this.#moves.render(screen.timeline, words);
    const focused = (this.node.getRootNode() as ShadowRoot).activeElement;
    if (hadFocus && (!this.#table.matches(":focus-within") || focused?.closest("[hidden]")))
      this.#board.grid.focus();
  }
}
