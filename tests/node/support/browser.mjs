// A browser's storage and its tabs, with no browser: each tab is the site's store joined to a board.

import { paramsOfGame, parseFragment, readLink, toFragment } from "../../../www/site/links.ts";
import { followGameLink } from "../../../www/site/shell/game-link.ts";
import { CurrentGame } from "../../../www/site/store/current-game.ts";
import { SafeStorage } from "../../../www/site/store/safe-storage.ts";
import { Store } from "../../../www/site/store/store.ts";
import { TestBoard } from "./board.mjs";

/** Like `localStorage`. A write is refused while `isFull` says so of its key. */
export function fakeStorage(entries = []) {
  const methods = {
    isFull: () => false,
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem(key, text) {
      if (methods.isFull(key)) throw new Error("full");
      storage[key] = text;
    },
    removeItem: (key) => delete storage[key],
    fill: (isFull) => (methods.isFull = isFull),
  };
  const storage = Object.assign(Object.create(methods), Object.fromEntries(entries));
  return storage;
}

export function openStore(storage = fakeStorage(), session = fakeStorage()) {
  const errors = [];
  const tab = new SafeStorage(() => session);
  const local = new SafeStorage(
    () => storage,
    (error) => errors.push(error),
    tab,
  );
  return { storage, local, errors, store: new Store(local, tab) };
}

export class Tab {
  /** A new tab of the browser that has this storage. */
  constructor(storage = fakeStorage()) {
    this.storage = storage;
    this.sessionStorage = fakeStorage();
    this.reload();
  }

  reload() {
    Object.assign(this, openStore(this.storage, this.sessionStorage), { removals: [], notices: [] });
    this.current = new CurrentGame(this.store, (removal) => this.removals.push(removal));
    return this.#show();
  }

  #show() {
    const { match, options } = this.current.current;
    if (this.board?.session.base === match) return this;
    const board = new TestBoard();
    board.controller.open(match, options);
    board.controller.subscribe(() => {
      const { mode, options: next } = board.controller.state();
      this.current.follow(mode, next);
      this.#show();
    });
    this.board = board;
    return this;
  }

  /** Runs something that may put another game on the board. */
  with(action) {
    action(this.current, this.store);
    return this.#show();
  }

  /** Hears of what another tab has written. */
  sync() {
    return this.with((current) => current.sync());
  }

  visit(hash) {
    const params = parseFragment(hash);
    const { config, position } = readLink(params);
    const notices = { show: (notice) => this.notices.push({ ...notice, text: notice.text("en") }) };
    return this.with((game, store) => followGameLink({ game, notices, store }, params, config, position));
  }

  /** The link that Send your move gives, which is then taken as sent. */
  send() {
    this.board.controller.update(() => this.board.session.base.markSent());
    return toFragment(paramsOfGame(this.board.game));
  }

  get entries() {
    return this.store.games.list();
  }

  get records() {
    return this.entries.map(({ record }) => record).sort();
  }
}
