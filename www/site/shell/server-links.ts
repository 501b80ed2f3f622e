/** Keeps this tab in step with its server for as long as it is open: desks, pupils, tournaments and live games. */

import { effect } from "@preact/signals";
import type { DeskLink } from "../model/classroom/desk-link";
import { DeskLinks } from "../model/classroom/desk-links";
import { listOwnClasses } from "../model/classroom/memberships";
import type { PupilLink } from "../model/classroom/pupil-link";
import { PupilLinks } from "../model/classroom/pupil-links";
import { Repeater } from "../model/server/repeater";
import { asRequestError } from "../model/server/request";
import { Seats } from "../model/server/seats";
import type { Site } from "../ui/site";

/** How often each asks the server, and how soon it sends a change. */
const DESK = { watched: 2000, unwatched: 15_000, change: 300, discovery: 20_000 };
const PUPIL = { shown: 5000, change: 1000, longest: 300_000 };
const EVENT_MS = 1000;
const SEATS_MS = 20_000;

const isAdultsPage = ({ router }: Site): boolean =>
  ["coach", "tournaments"].includes(router.route.peek().page ?? "");

/** Runs `task` now, after the time that it gives, and soon after each change. `asks` is false for a run that only a change brought. */
function keepRunning(
  { store, router }: Site,
  changeMs: number,
  task: (asks: boolean) => Promise<number>,
): void {
  let due = 0;
  const repeater = new Repeater(async () => {
    const asks = performance.now() >= due;
    const ms = await task(asks);
    if (asks) due = performance.now() + ms;
    return Math.max(1, due - performance.now());
  });
  const wake = (): void => {
    due = 0;
    repeater.runWithin(0);
  };
  effect(() => {
    store.database.changes.value;
    repeater.runWithin(changeMs);
  });
  effect(() => {
    router.visit.value;
    store.player;
    wake();
  });
  for (const name of ["online", "visibilitychange"]) addEventListener(name, wake);
}

function followDesks(site: Site): void {
  const desks = DeskLinks.of(site.store);
  let discovered = Number.NEGATIVE_INFINITY;
  keepRunning(site, DESK.change, async (asks) => {
    const isWatched = isAdultsPage(site);
    const isThorough =
      asks && performance.now() - discovered > DESK.discovery && (isWatched || desks.list().length > 0);
    if (isThorough) {
      discovered = performance.now();
      await desks.discover().catch(() => {});
    }
    const isShown = (link: DeskLink): boolean => site.router.route.peek().id === link.id;
    await Promise.all(
      desks.list().map((link) => link.sync(isThorough || (asks && (!link.isResting || isShown(link))))),
    );
    return isWatched ? DESK.watched : DESK.unwatched;
  });
}

function followPupils(site: Site): void {
  const links = PupilLinks.of(site.store);
  /** When a card that no class knows is tried next, and how long that wait is. */
  const waits = new WeakMap<PupilLink, { until: number; ms: number }>();
  keepRunning(site, PUPIL.change, async (asks) => {
    const own = links.own();
    for (const link of links.list()) {
      const [status, { until = 0, ms = PUPIL.change } = {}] = [link.status.peek(), waits.get(link)];
      const isMember = listOwnClasses(site.store, link.player).length > 0;
      if ((!isMember && !own.includes(link)) || performance.now() < until) continue;
      await link.sync(
        status === "connecting" ||
          (asks && (status !== "synced" || (own.includes(link) && !document.hidden))),
      );
      // A member's class is missing only while the server has the wrong folder.
      const isRefused = link.status.peek() === "shut-out" || (link.status.peek() === "unknown" && !isMember);
      if (isRefused) waits.set(link, { until: performance.now() + ms, ms: Math.min(2 * ms, PUPIL.longest) });
    }
    return PUPIL.shown;
  });
}

/** Each new game of a tournament that the player has joined opens by itself. */
function followEvents(site: Site): void {
  const { store, router } = site;
  const [links, opened] = [PupilLinks.of(store), new Set<string>()];
  keepRunning(site, EVENT_MS, async (asks) => {
    const shown = router.route.peek().page === "event" ? router.route.peek().id : undefined;
    for (const id of asks ? new Set([...links.joinedEvents(), shown ?? ""]) : []) {
      const link = links.event(id);
      await link?.sync();
      const { game } = link?.state.peek() ?? {};
      if (!game || game.end || game.cancelled || opened.has(game.code) || link !== links.event(id)) continue;
      opened.add(game.code);
      if (router.route.peek().id !== id && !isAdultsPage(site)) router.go({ page: "event", id });
    }
    return EVENT_MS;
  });
}

/** A game that ends while its page is closed goes into the history all the same. */
function followSeats(site: Site): void {
  const unknown = new Set<string>();
  keepRunning(site, SEATS_MS, async (asks) => {
    const seats = new Seats(site.store);
    for (const code of asks ? seats.unfinished() : []) {
      if (unknown.has(code) || code === site.router.route.peek().live) continue;
      await seats.refresh(code).catch((error) => asRequestError(error).isTemporary || unknown.add(code));
    }
    return SEATS_MS;
  });
}

export function followServer(site: Site): void {
  for (const follow of [followDesks, followPupils, followEvents, followSeats]) follow(site);
}
