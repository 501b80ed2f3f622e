import { Engine, Job } from "../../../pkg/sinapsis.js";
import { readAttributes } from "../../../www/element/attributes.ts";
import { BoardController } from "../../../www/element/controller.ts";
import { MESSAGES } from "../../../www/messages/index.ts";
import { inWords } from "../../../www/view/wording.ts";

// A board with no DOM and no clock: the controller that the element has, run until it has nothing left to do.

const engine = new Engine();

export class TestBoard {
  attributes = {};
  events = [];
  /** Stands in for the engine's answer to a request, where it returns one. */
  answer = () => undefined;
  #queue = new Set();

  /** Without `attributes` it opens nothing, as on the site. */
  constructor(attributes) {
    const enqueue = (run) => {
      this.#queue.add(run);
      return () => this.#queue.delete(run);
    };
    const scheduler = {
      delay: (_ms, then) => enqueue(() => then()),
      search: (request, onResult) => enqueue(() => onResult(this.answer(request) ?? solve(request), true)),
    };
    const owner = {
      emit: (event) => this.events.push(event),
      writeAttributes: (written) => Object.assign(this.attributes, written),
    };
    this.controller = new BoardController(owner, scheduler);
    this.session = this.controller.session;
    this.session.active = true;
    if (attributes) this.set(attributes).controller.start();
  }

  set(attributes) {
    Object.assign(this.attributes, attributes);
    this.controller.setAttributes(readAttributes((name) => this.attributes[name]).config);
    return this;
  }

  get waiting() {
    return this.#queue.size;
  }

  /** Runs every search and every delay, and those that they lead to. */
  settle() {
    for (const run of this.#queue) {
      this.#queue.delete(run);
      run();
    }
    return this;
  }

  tap(...cells) {
    for (const cell of cells) this.session.change(() => this.session.top.tap(cell));
    return this;
  }

  /** Presses buttons, each of which has to be on offer. */
  press(...actions) {
    for (const action of actions) {
      if (!this.actions.includes(action)) throw new Error(`${action} is not among ${this.actions}`);
      this.session.act(action);
    }
    return this;
  }

  /** Opens the settings, changes these, and presses Done. */
  choose(changes) {
    this.session.showSheet("settings");
    this.controller.applySettings({ ...this.controller.settings, ...changes });
    return this;
  }

  /** Plays the move that the last step of a hint shows. */
  playHint() {
    while (this.actions.includes("hint")) this.press("hint").settle();
    return this.tap(this.view.scene.suggestion.to).settle();
  }

  /** Plays the first legal move of each turn, until `isDone` or the end. */
  playOn(isDone = () => false) {
    for (this.settle(); !this.position.end && !isDone(this); this.settle()) {
      const move = this.position.reach.find(({ obstacle }) => obstacle === null);
      this.session.change(() => this.session.top.play(move));
    }
    return this;
  }

  get view() {
    return this.session.view();
  }

  get actions() {
    const { buttons, timeline } = this.view;
    return [...buttons, ...(timeline?.buttons ?? [])].flatMap(({ action, disabled }) =>
      disabled ? [] : action,
    );
  }

  get position() {
    return this.session.top.position;
  }

  get record() {
    return this.position.record;
  }

  get game() {
    return this.session.base.game;
  }

  /** The status in English, without the joiners that keep a move on one line. */
  get status() {
    const { headline, detail } = this.view.status;
    return inWords([headline, ...detail], MESSAGES("en")).replaceAll("\u2060", "");
  }

  heard(type) {
    return this.events.filter((event) => event.type === type).map((event) => event.detail ?? event.error);
  }
}

export function solve(request) {
  const job = new Job(request);
  while (!job.step(engine, 1000));
  const answer = job.answer();
  job.free();
  return answer;
}
