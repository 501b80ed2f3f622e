/** Lays out all that is inside the element, and shows a view model on it. */
import type { Player } from "../engine/values";
import type { Messages } from "../messages/messages";
import { withNames } from "../messages/names";
import type { NamedLevel, OtherPlace, Settings } from "../play/options";
import type { SheetKind } from "../play/session";
import type { Action, ViewModel } from "../play/view-model";
import { type BoardListener, BoardView } from "./board";
import { Controls } from "./controls";
import { Heading } from "./heading";
import { containKeys } from "./key-boundary";
import { diagramLabel, spokenSummary } from "./labels";
import { legend } from "./legend";
import { assign, html, whenChanged, write } from "./markup";
import { MoveList } from "./move-list";
import { Note } from "./note";
import { LIVE_PALETTE } from "./paint/palette";
import { PaletteReader } from "./palette-reader";
import { watchPrinting } from "./printing";
import { rulesText } from "./rules-text";
import { settingsForm } from "./settings-form";
import { Sheet } from "./sheet";
import { playSoundFor } from "./sound";
import { StatusLine } from "./status-line";
import { Timeline } from "./timeline";
import { tileForKey } from "./timeline-input";
import { Tools } from "./tools";
import { inWords } from "./wording";

interface ViewListener extends BoardListener {
  act(action: Action): void;
  select(path: number[]): void;
  showSheet(kind: SheetKind | null): void;
  applySettings(settings: Settings, customRules?: string): void;
}

/** What the site adds to an embedded board. */
export interface HostOptions {
  /** The words for a mode's `host` messages, by key. */
  texts?: Record<string, string>;
  /** What the players are called, where the board shows no heading. */
  names?: Record<Player, string>;
  /** Whether the settings offer play by link. */
  offersLink?: boolean;
  otherPlace?: OtherPlace;
  /** The computer's levels, from the weakest. */
  levels?: NamedLevel[];
  /** The rule set that the settings show under Custom. */
  customRules?: string;
}

export interface ViewProps extends HostOptions {
  /** Missing while the engine loads, and when the page asked for something that cannot be shown. */
  model: ViewModel | undefined;
  sheet: SheetKind | null;
  problems: string[];
  messages: Messages;
  language: string;
  theme: string;
  sound: boolean;
  isDiagram: boolean;
  /** `null` where the page hides the settings. */
  settings: Settings | null;
}

export class GameView {
  readonly node = html("div", { class: "root" });
  readonly #listener: ViewListener;
  readonly #statusLine = new StatusLine();
  readonly #problem = html("p", { class: "problem", role: "alert", part: "error" });
  readonly #tools = new Tools((kind) => this.#listener.showSheet(kind));
  readonly #heading = new Heading();
  readonly #note = new Note();
  readonly #header = html(
    "div",
    { class: "header" },
    this.#heading.node,
    this.#tools.node,
    this.#statusLine.node,
  );
  readonly #actions = html("div", { class: "actions", part: "controls" });
  readonly #hostAction = html("slot", { name: "internal-action" });
  readonly #footer = html("slot", { name: "internal-footer" });
  readonly #table = html("div", { class: "table" });
  readonly #sheet = new Sheet(this.#table, () => this.#listener.showSheet(null));
  readonly #whenSheetChanges = whenChanged();
  readonly #board: BoardView;
  readonly #controls: Controls;
  readonly #timeline: Timeline;
  readonly #moves: MoveList;
  #model: ViewModel | undefined;

  constructor(listener: ViewListener) {
    const palette = new PaletteReader(this.node, () => this.#board.canvas.repaint());
    this.#listener = listener;
    this.#board = new BoardView(listener, () => palette.read());
    this.#controls = new Controls(listener.act, true);
    this.#timeline = new Timeline(listener.act, listener.seek, listener.select);
    this.#moves = new MoveList(listener.select);
    // The site puts a button of its own beside ours, and its links below them.
    this.#actions.append(this.#controls.node, this.#hostAction);
    const { far, node, near } = this.#board;
    this.#table.append(
      this.#header,
      far.node,
      node,
      near.node,
      this.#timeline.node,
      this.#note.node,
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
    this.node.append(html("div", { class: "measure" }, card), palette.node);
    containKeys(this.node, (event) => this.#stepByKey(event));
  }

  /** Takes the key before the slider, the move list or the grid can, so that it steps once wherever the focus is. */
  #stepByKey(event: KeyboardEvent): boolean {
    const timeline = this.#sheet.node.hidden && this.#model?.timeline;
    const tile = timeline ? tileForKey(event, timeline) : undefined;
    if (tile === undefined) return false;
    const list = this.#moves.node;
    this.#listener.seek(tile);
    if (list.matches(":focus-within")) list.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    return true;
  }

  /** Puts the focus on the cell to play. */
  focus(): void {
    this.#board.grid.focus();
  }

  watch(signal: AbortSignal): void {
    const { canvas } = this.#board;
    canvas.watch(signal);
    watchPrinting(this.node, (isPrinting) => canvas.setPrinting(isPrinting), signal);
  }

  /** A sheet is built once for each opening, since it holds the draft. */
  #renderSheet(props: ViewProps): void {
    const { model, sheet, messages, language, settings } = props;
    this.#whenSheetChanges([sheet, language], () => {
      const { buttons } = this.#tools;
      if (sheet === "settings" && settings) {
        const form = settingsForm({ ...props, settings }, this.#listener.applySettings);
        this.#sheet.show(buttons.settings, form);
      } else if (sheet === "rules" && model) {
        const { position, numbered } = model.scene;
        const nodes = [...rulesText(position, messages, LIVE_PALETTE, numbered), legend(messages)];
        this.#sheet.show(buttons.rules, {
          title: messages.rules.title,
          closeLabel: messages.rules.close,
          nodes,
        });
      } else this.#sheet.hide();
    });
  }

  /** A diagram is one picture, with a caption and no status line, button or role inside. */
  #setDiagram(isDiagram: boolean): void {
    if (isDiagram === !this.#header.parentNode) return;
    const [timeline, note, heading] = [this.#timeline.node, this.#note.node, this.#heading.node];
    const below = [this.#actions, this.#moves.node, this.#footer];
    if (isDiagram) {
      for (const part of [this.#header, timeline, ...below]) part.remove();
      note.before(heading);
    } else {
      this.#header.prepend(heading);
      this.#table.prepend(this.#header);
      this.#table.append(timeline, note, ...below);
    }
  }

  #renderModel(model: ViewModel, { messages, texts, settings, levels, isDiagram }: ViewProps): void {
    const { headline, detail, player, tone } = model.status;
    this.#statusLine.render({
      headline: inWords([headline], messages, texts),
      detail: inWords(detail, messages, texts),
      spoken: spokenSummary(model, messages),
      player,
      tone,
    });
    this.#heading.render(model.heading, messages);
    this.#note.render(model, messages, isDiagram);
    this.#tools.render(model, settings, messages, levels);
    this.#header.style.setProperty(
      "--_label-letters",
      String(this.#tools.buttons.settings.textContent.length),
    );
    this.#board.render(model, messages, isDiagram);
    this.#timeline.render(model, messages);
    this.#controls.render(model.buttons, messages);
    // The site's button belongs to its page, and not to a layer over it.
    this.#hostAction.hidden = model.buttons[0]?.action === "back";
    this.#moves.render(model.timeline, messages);
  }

  render(props: ViewProps): void {
    const { model, problems, language, theme, isDiagram } = props;
    const messages = withNames(props.messages, model?.heading?.names ?? props.names);
    const hadFocus = this.#table.matches(":focus-within");
    if (props.sound && model && !isDiagram) playSoundFor(this.#model, model);
    this.#model = model;
    assign(this.node, { lang: language, "data-theme": theme });
    write(this.#problem, problems.join("\n"));
    assign(this.#table, {
      hidden: !model && problems.length > 0,
      "data-state": !model ? "loading" : isDiagram ? "diagram" : "live",
      "data-long-status": model?.hasLongStatus,
      // A click anywhere in a replay gives it the keys.
      tabindex: model?.timeline && -1,
      role: isDiagram && model && "img",
      "aria-label": isDiagram && model && diagramLabel(model, messages),
    });
    this.#setDiagram(isDiagram);
    this.#renderSheet(props);
    if (!model) {
      const detail = problems.length > 0 ? "" : messages.loading;
      this.#statusLine.render({ headline: "", detail, spoken: "", player: null, tone: "plain" });
      return;
    }
    this.#renderModel(model, { ...props, messages });
    const focused = (this.node.getRootNode() as ShadowRoot).activeElement;
    const lostFocus = !this.#table.matches(":focus-within") || focused?.closest("[hidden]");
    if (hadFocus && lostFocus && !props.sheet) this.focus();
  }
}
