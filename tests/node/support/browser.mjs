// A browser's tabs, with no browser: each tab is the site's store joined to a board.

import { CurrentGame } from "../../../www/site/model/games/current-game.ts";
import { paramsOfGame, readLink } from "../../../www/site/model/links/game-links.ts";
import { parseRoute, toFragment } from "../../../www/site/model/links/routes.ts";
import { followGameLink } from "../../../www/site/shell/game-link.ts";
import { writeJournal } from "../../../www/site/store/journal.ts";
import { TestBoard } from "./board.mjs";
import { fakeSession, fakeStorage, openStore } from "./storage.mjs";

export class Tab {
  /** A new tab of the browser that has this storage. */
  constructor(storage = fakeStorage()) {
    this.storage = storage;
    this.sessionStorage = fakeSession();
    this.reload();
  }

  reload() {
    if (this.store) writeJournal(this.database, this.store.session);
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
    const params = parseRoute(hash);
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
