// A person at one browser, who clicks for real.
import { Engine, Game } from "sinapsis/engine";
import { openSession, until } from "./session.mjs";

const BOARD = 'const board = [...document.querySelectorAll("sinapsis-game")].find((one) => one.offsetWidth);';

export class Visitor {
  #engine = new Engine();

  /** The browser stays open as long as the test `t`. */
  static async at(t, browser) {
    return Object.assign(new Visitor(), { post: await openSession(t, browser) });
  }

  go = (url) => this.post("url", { url });

  /** Runs in the page, where `board` is the one that shows. */
  script = (body, ...args) => this.post("execute/sync", { script: `${BOARD} ${body}`, args });

  game = async () => Game.parse(await this.script("return board.record;"));

  sees = (text) =>
    until(text, () =>
      this.script(
        "return (document.body.innerText + board?.shadowRoot.textContent).includes(arguments[0]);",
        text,
      ),
    );

  /** Waits for the element that the expression `find` gives, and clicks it. */
  async #click(find, name) {
    const [x, y] = await until(name, () =>
      this.script(
        `const target = ${find};
         if (!target) return null;
         target.scrollIntoView({ block: "nearest", behavior: "instant" });
         const { left, top, width, height } = target.getBoundingClientRect();
         return [left + width / 2, top + height / 2].map(Math.round);`,
        name,
      ),
    );
    const actions = [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  tap = (cell) => this.#click('board?.shadowRoot?.querySelector("[data-cell=" + arguments[0] + "]")', cell);

  follow = (selector) => this.#click("document.querySelector(arguments[0])", selector);

  /** A button or, where none has the name, a link or a choice of the page. */
  press = (name) =>
    this.#click(
      `["button", "main a, label"]
         .flatMap((kind) => [document, board?.shadowRoot].flatMap((root) => [...(root?.querySelectorAll(kind) ?? [])]))
         .find((button) => button.offsetWidth && button.textContent.trim() === arguments[0])`,
      name,
    );

  /** Types into the field that the label names. */
  async type(label, text) {
    await this.#click(
      `[...document.querySelectorAll("input, textarea")].find((field) =>
         field.offsetWidth && (field.getAttribute("aria-label") ?? field.labels[0]?.textContent.trim()) === arguments[0])`,
      label,
    );
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** The text of the file that a button hands over, taken before the browser asks where to save it. */
  async download(name) {
    await this.script(`
      const { createObjectURL } = URL;
      const blobs = new Map();
      URL.createObjectURL = (blob) => {
        const url = createObjectURL(blob);
        blobs.set(url, blob);
        return url;
      };
      HTMLAnchorElement.prototype.click = async function () { window.saved = await blobs.get(this.href).text(); };`);
    await this.press(name);
    return until("a file", () => this.script("return window.saved;"));
  }

  /** Chooses a file in the page's only field for one. */
  async upload(path) {
    const field = await until("a field", () => this.script('return document.querySelector("[type=file]");'));
    await this.post(`element/${Object.values(field)[0]}/value`, { text: path });
  }

  /** The game, once it has `tiles` tiles and has ended or invites a move. */
  turnAfter = (tiles) =>
    until(`a turn after ${tiles} tiles`, async () => {
      const [record, isInvited] = await this.script(
        'return [board?.record, Boolean(board?.shadowRoot?.querySelector(".inviting"))];',
      );
      const game = record && Game.parse(record);
      return game && game.state().moves.length >= tiles && (game.state().end || isInvited) && game;
    });

  /** Makes a best move, and gives the number of tiles after it. */
  async playBest(game) {
    const [{ from, to }, { at, moves }] = [this.#engine.hint(game).move, game.state()];
    if (at === null) await this.tap(from);
    await this.tap(to);
    return moves.length + 1;
  }

  /** Makes best moves until the game ends, and gives it. */
  async playOut() {
    let game = await this.turnAfter(0);
    while (!game.state().end) game = await this.turnAfter(await this.playBest(game));
    return game;
  }
}
