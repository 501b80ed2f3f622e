/** Choosing what to print, above the sheets as they will come out. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GRADES } from "../../../engine/collection";
import type { Puzzle } from "../../../engine/values";
import type { Option } from "../../../view/fields";
import { TITLES } from "../../../view/rule-picker";
import { chosenGame } from "../../model/chosen-game";
import { purposeOfClass } from "../../model/classroom/link-purpose";
import { deskKey } from "../../model/homework/desk-keys";
import { MAX_SET_PUZZLES } from "../../model/homework/kinds";
import { createSet, packSet } from "../../model/homework/set-link";
import type { Route } from "../../model/links/routes";
import type { Database } from "../../store/database";
import { Choices, RulePicker, Select, Ticks } from "../../ui/fields";
import { toLink } from "../../ui/links";
import { useLabels } from "../../ui/messages";
import { Page } from "../../ui/page";
import { Sheets } from "../../ui/paper/paper";
import { PrintButton } from "../../ui/paper/print-button";
import { PLACES } from "../../ui/places";
import { AddressQuestion } from "../../ui/share/address-question";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { useLoaded } from "../../ui/use-loaded";
import { kitSheets } from "./kit";
import { PRINT_MESSAGES } from "./messages";
import css from "./print.css?inline";
import { useSolvedPuzzles } from "./solutions";
import { worksheets } from "./worksheet";
import { drawPuzzles, listedPuzzles, orderOf, type WorksheetOrder } from "./worksheet-order";

/** The same puzzles as a set whose hand-ins only this desk can read. There is none if its key cannot be stored. */
async function screenRoute(database: Database, ids: string[], classId?: string): Promise<Route> {
  const desk = ids.length > 0 && (await deskKey(database, classId).catch(() => null));
  return desk ? { set: await packSet({ ...createSet(ids.map((key) => ({ key }))), desk, aids: true }) } : {};
}

const COUNTS = Array.from({ length: MAX_SET_PUZZLES }, (_, i): Option => [String(i + 1), String(i + 1)]);

/**
 * `listed` are the puzzles that the address names, and `classId` the class that they are for. The address follows
 * each new draw, so that it can be printed again.
 */
function PrintPage({ listed, classId }: { listed: Puzzle[]; classId?: string }): JSX.Element {
  const site = useSite();
  const { game, router, store } = site;
  const labels = useLabels();
  const playing = game.current.game.position.rules;
  const [texts, messages] = [useTranslation(PRINT_MESSAGES), useMessages()];
  const [kind, setKind] = useState(
    listed.length > 0 || router.route.peek().kind === "worksheet" ? "worksheet" : "kit",
  );
  const [kit, setKit] = useState({ rules: playing, isPlayable: true });
  const [{ order, puzzles }, setDraw] = useState(() => {
    const first = orderOf(listed, chosenGame(store));
    return { order: first, puzzles: listed.length > 0 ? listed : drawPuzzles(first) };
  });
  const setOrder = (next: WorksheetOrder): void => setDraw({ order: next, puzzles: drawPuzzles(next) });
  const isKit = kind === "kit";
  const ids = isKit ? [] : puzzles.map(({ id }) => id);
  const puzzle = ids.join(" ");
  useLayoutEffect(
    () => router.replace({ page: "print", kind: isKit ? "" : "worksheet", puzzle, class: classId }),
    [kind, puzzle],
  );
  const solved = useSolvedPuzzles(ids.map((key) => ({ key })));
  const kitPages = (): JSX.Element[] => (kit.isPlayable ? kitSheets(kit.rules, texts, messages) : []);
  const route = useLoaded(() => screenRoute(store.database, ids, classId), puzzle);
  const link = toLink(site, route ?? {}, purposeOfClass(store.database, classId));
  const sheets = isKit
    ? kitPages()
    : worksheets("", route?.set ? link : null, (route && solved) ?? [], texts);
  const whyNone = isKit ? "" : order.grades.length === 0 ? texts.noGrade : texts.working;
  return (
    <Page title={texts.title} section="more" place={PLACES.print} layout="wide">
      <div class="form">
        <Choices
          label={labels.whatToPrint}
          options={Object.entries(texts.kinds)}
          value={kind}
          onChange={setKind}
        />
        <section hidden={!isKit}>
          <RulePicker
            value={kit.rules}
            onChange={(rules) => setKit({ rules: rules ?? kit.rules, isPlayable: rules !== null })}
          />
        </section>
        <section hidden={isKit}>
          <Choices
            label={messages.settings.game}
            options={Object.entries(TITLES)}
            value={order.rules}
            onChange={(rules) => setOrder({ ...order, rules })}
          />
          <Ticks
            label={labels.grade}
            options={GRADES.map((grade) => [String(grade), `${grade} ★`, messages.puzzle.grade(grade)])}
            value={order.grades}
            onChange={(grades) => setOrder({ ...order, grades })}
          />
          <div class="inline">
            <Select
              label={texts.count}
              options={COUNTS}
              value={order.count}
              onChange={(count) => setOrder({ ...order, count })}
            />
            <button type="button" onClick={() => setOrder({ ...order })}>
              {texts.others}
            </button>
          </div>
        </section>
        {isKit || link ? <PrintButton isReady={sheets.length > 0} /> : <AddressQuestion />}
        <p class="note" aria-live="polite">
          {sheets.length > 0 ? texts.pages(sheets.length) : whyNone}{" "}
          {!isKit && sheets.length > 0 && texts.again}
        </p>
      </div>
      <Sheets css={css}>{sheets}</Sheets>
    </Page>
  );
}

/** It throws a coded error if the address names a puzzle that there is not. */
export function printPage({ puzzle = "", class: classId }: Route): JSX.Element {
  return <PrintPage listed={listedPuzzles(puzzle)} classId={classId} />;
}
