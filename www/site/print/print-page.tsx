/** Choosing what to print, above the sheets as they will come out. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GRADES } from "../../engine/collection";
import type { Option } from "../../view/fields";
import { TITLES } from "../../view/rule-picker";
import { useMessages, useSite, useTranslation } from "../site";
import { Choices, RulePicker, Select, Ticks } from "../ui/fields";
import { Page } from "../ui/page";
import { useStyles } from "../ui/use-styles";
import { kitSheets } from "./kit";
import { PRINT_MESSAGES } from "./messages";
import css from "./paper.css";
import { PrintButton } from "./print-button";
import { drawPuzzles, type SolvedPuzzle, solveAll } from "./solutions";
import { worksheets } from "./worksheet";

const MAX_PUZZLES = 60;
const COUNTS = Array.from({ length: MAX_PUZZLES }, (_, i): Option => [String(i + 1), String(i + 1)]);

interface WorksheetOrder {
  rules: string;
  grades: string[];
  count: string;
}

/** `null` until they are solved. Each new `order` object draws again. */
function useSolvedPuzzles(order: WorksheetOrder | null): SolvedPuzzle[] | null {
  const [result, setResult] = useState<{ order: WorksheetOrder; puzzles: SolvedPuzzle[] } | null>(null);
  useLayoutEffect(() => {
    if (!order) return undefined;
    const work = new AbortController();
    const drawn = drawPuzzles(order.rules, order.grades.map(Number), Number(order.count));
    void solveAll(drawn, work.signal).then((puzzles) => work.signal.aborted || setResult({ order, puzzles }));
    return () => work.abort();
  }, [order]);
  return result && result.order === order ? result.puzzles : null;
}

export function PrintPage({ initialKind }: { initialKind: string | undefined }): JSX.Element {
  useStyles(css);
  const playing = useSite().game.current.game.position.rules;
  const [texts, messages] = [useTranslation(PRINT_MESSAGES), useMessages()];
  const [kind, setKind] = useState(initialKind === "worksheet" ? initialKind : "kit");
  const [kit, setKit] = useState({ rules: playing, isPlayable: true });
  const [order, setOrder] = useState<WorksheetOrder>({
    rules: Object.hasOwn(TITLES, playing) ? playing : "classic",
    grades: ["1", "2"],
    count: "6",
  });
  const isKit = kind === "kit";
  const solved = useSolvedPuzzles(isKit ? null : order);
  const kitPages = (): JSX.Element[] => (kit.isPlayable ? kitSheets(kit.rules, texts, messages) : []);
  const sheets = isKit ? kitPages() : worksheets(order.rules, solved ?? [], texts);
  const whyNone = isKit ? "" : order.grades.length === 0 ? texts.noGrade : texts.working;
  return (
    <Page title={texts.title} section="more" layout="wide">
      <div class="form">
        <Choices label={texts.kind} options={Object.entries(texts.kinds)} value={kind} onChange={setKind} />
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
            label={texts.grades}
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
        <PrintButton isReady={sheets.length > 0} />
        <p class="note" aria-live="polite">
          {sheets.length > 0 ? texts.pages(sheets.length) : whyNone}
        </p>
      </div>
      <div class="sheets">{sheets}</div>
    </Page>
  );
}
