/** Joins one element's DOM to its controller: attributes and taps in, the view and events out. */
import { asCodedError, type CodedError } from "../engine/errors";
import { search } from "../engine/searches";
import { isLink, type LinkedAttributes, readBoardLink } from "../links/board-link";
import { describeError } from "../messages/errors";
import type { Messages } from "../messages/messages";
import type { Translations } from "../messages/translator";
import { Diagram } from "../play/diagram";
import type { Scheduler } from "../play/tasks";
import { GameView } from "../view/game-view";
import { assign } from "../view/markup";
import { readAttributes, readWithLink } from "./attributes";
import { BoardController, type BoardEvent } from "./controller";
import { languageOf, watchLanguage } from "./language";
import { mendAttributes } from "./markup-damage";

const SCHEDULER: Scheduler = {
  search,
  delay(ms, then) {
    const timer = setTimeout(then, ms);
    return () => clearTimeout(timer);
  },
};

/** How often a problem that waits for its date looks at the calendar. */
const DATE_CHECK_MS = 30_000;

/** The link in `moves`. `read` is missing until it has been unpacked. */
interface Link {
  text: string;
  loading: Promise<void>;
  read?: LinkedAttributes | CodedError;
}

export class Binding {
  readonly controller: BoardController;
  readonly view: GameView;
  readonly #element: HTMLElement;
  readonly #messagesIn: Translations<Messages>;
  #attributeErrors: CodedError[] = [];
  /** The errors that have been fired as events, as JSON. */
  #reported: string[] = [];
  #hasEngine = false;
  #link: Link | undefined;

  constructor(element: HTMLElement, messagesIn: Translations<Messages>) {
    const controller = new BoardController(
      {
        emit: (event) => this.emit(event),
        writeAttributes: (attributes) => assign(element, attributes),
        focus: () => this.view.focus(),
      },
      SCHEDULER,
    );
    const { session } = controller;
    this.#element = element;
    this.#messagesIn = messagesIn;
    this.controller = controller;
    this.view = new GameView({
      tap: (cell) => session.change(() => session.top?.tap(cell)),
      drop: (cell) => session.change(() => session.top?.drop(cell)),
      chooseOrigin: (cell) => session.change(() => session.top?.chooseOrigin(cell)),
      act: (action) => session.act(action),
      seek: (tile) => session.change(() => session.top?.seek(tile)),
      select: (path) => session.change(() => session.top?.select(path)),
      showSheet: (kind) => session.showSheet(kind),
      applySettings: (settings, customRules) => controller.applySettings(settings, customRules),
    });
    controller.subscribe(() => this.#render());
  }

  /** Runs the board until `signal` aborts. */
  connect(signal: AbortSignal): void {
    const { session } = this.controller;
    signal.addEventListener("abort", () => (session.active = false));
    this.view.watch(signal);
    watchLanguage(this.#element, () => this.#render(), signal);
    const dateCheck = setInterval(
      () => this.controller.config.closedUntil && this.applyAttributes(),
      DATE_CHECK_MS,
    );
    signal.addEventListener("abort", () => clearInterval(dateCheck));
    session.active = true;
    if (this.controller.isStarted) this.#render();
    else this.applyAttributes();
  }

  /** Opens what the attributes ask for. The engine has to be loaded. */
  async start(): Promise<void> {
    this.#hasEngine = true;
    this.applyAttributes();
    while (this.#link && !this.#link.read) await this.#link.loading;
    this.controller.start();
    // A second time, now that the errors in them can be fired.
    this.applyAttributes();
  }

  get messages(): Messages {
    return this.#messagesIn(languageOf(this.#element));
  }

  #describe(error: CodedError): string {
    return describeError(error, this.messages);
  }

  /** Keeps track of the link in `moves`, and applies the attributes again once a new one is unpacked. */
  #followLink(text = ""): Link | undefined {
    if (text === this.#link?.text) return this.#link;
    this.#link = undefined;
    if (!this.#hasEngine || !isLink(text)) return undefined;
    const loading = readBoardLink(text)
      .catch(asCodedError)
      .then((read) => {
        link.read = read;
        this.applyAttributes();
      });
    const link: Link = { text, loading };
    this.#link = link;
    return link;
  }

  emit(event: BoardEvent | { type: "ready"; detail?: undefined }): void {
    const detail =
      event.type === "error"
        ? { code: event.error.code, message: this.#describe(event.error) }
        : event.detail;
    this.#element.dispatchEvent(
      new CustomEvent(`sinapsis-${event.type}`, { detail, bubbles: true, composed: true }),
    );
  }

  /** Once the board has started, each bad value is also fired, one time. */
  applyAttributes(): void {
    const mended = mendAttributes([...this.#element.attributes]);
    const link = this.#followLink(mended.values.get("moves"));
    if (link && !link.read) return;
    const { config, errors } = link?.read
      ? readWithLink((name) => mended.values.get(name), link.read)
      : readAttributes((name) => mended.values.get(name));
    errors.unshift(...mended.errors);
    this.#attributeErrors = errors;
    this.controller.setAttributes(config);
    if (!this.controller.isStarted) return;
    const known = this.#reported;
    this.#reported = errors.map((error) => JSON.stringify(error));
    for (const error of errors)
      if (!known.includes(JSON.stringify(error))) this.emit({ type: "error", error });
  }

  #render(): void {
    const { session, config, failure, settings, host } = this.controller;
    const language = languageOf(this.#element);
    const errors = [...this.#attributeErrors, ...(failure ? [failure] : [])];
    this.view.render({
      model: session.view(),
      sheet: session.sheet,
      problems: errors.map((error) => this.#describe(error)),
      messages: this.#messagesIn(language),
      language: this.#messagesIn(language).locale,
      theme: config.theme,
      sound: config.sound,
      isDiagram: session.base ? session.base instanceof Diagram : config.mode === "diagram",
      settings: config.hide.includes("settings") ? null : settings,
      ...host,
    });
  }
}
