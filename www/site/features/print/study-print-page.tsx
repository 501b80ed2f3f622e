/** Choosing how to print a study, above its sheets. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GameTree } from "../../../engine/values";
import { puzzleStart } from "../../model/studies/study-facts";
import { Choices } from "../../ui/fields";
import { Page } from "../../ui/page";
import { Sheets } from "../../ui/paper/paper";
import { PrintButton } from "../../ui/paper/print-button";
import { PLACES } from "../../ui/places";
import { STUDY_MESSAGES } from "../../ui/share/messages";
import { useAppraisals, useVerdictOf } from "../../ui/share/puzzle-verdict";
import { useMessages, useTranslation } from "../../ui/site";
import { PRINT_MESSAGES } from "./messages";
import printCss from "./print.css?inline";
import css from "./study.css?inline";
import { annotatedSheet, createIllustrator, problemSheets } from "./study-sheets";

export function StudyPrintPage({
  trees,
  asProblems,
}: {
  trees: GameTree[];
  asProblems: boolean;
}): JSX.Element {
  const [texts, messages] = [useTranslation(PRINT_MESSAGES), useMessages()];
  const { puzzleStart: whereItStarts } = useTranslation(STUDY_MESSAGES);
  const [layout, setLayout] = useState(asProblems ? "puzzle" : "replay");
  const records = useMemo(
    () => (layout === "puzzle" ? trees.map((tree) => puzzleStart(tree).record) : []),
    [layout],
  );
  const appraisals = useAppraisals(records);
  const verdict = useVerdictOf(appraisals, records.length);

  const illustrate = createIllustrator(messages);
  const problems = (): JSX.Element[] =>
    verdict?.result === "win" ? problemSheets(trees, appraisals, illustrate, texts) : [];
  const sheets = verdict ? problems() : trees.map((tree) => annotatedSheet(tree, illustrate, messages));
  const notes =
    verdict && verdict.result !== "win"
      ? [verdict.text, verdict.result !== "pending" && whereItStarts]
      : [verdict ? texts.answersApart : texts.paper];
  return (
    <Page title={texts.title} section="more" place={PLACES.print} layout="wide">
      <div class="form">
        <Choices
          label={texts.layout}
          options={Object.entries(texts.layouts)}
          value={layout}
          onChange={setLayout}
        />
        <PrintButton isReady={sheets.length > 0} />
        <p class="note" aria-live="polite">
          {notes.filter(Boolean).join(" ")}
        </p>
      </div>
      <Sheets css={printCss + css}>{sheets}</Sheets>
    </Page>
  );
}
