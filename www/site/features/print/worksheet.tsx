/** Puzzles on paper, six to a page, with their answers and the reasons apart. */

import type { JSX } from "preact";
import { solverAndRival } from "../../../play/why";
import { moveName } from "../../../view/move-name";
import { reasonsInWords } from "../../../view/reasons";
import { titleOf } from "../../../view/rule-picker";
import { nameOf } from "../../model/studies/study-facts";
import { INK, inPages, Paper } from "../../ui/paper/paper";
import { MAX_QR_LENGTH, QrCode } from "../../ui/share/qr-code";
import { useMessages, useTranslation } from "../../ui/site";
import { StillBoard } from "../../ui/still-board";
import { Hands } from "./hands";
import { PRINT_MESSAGES, type PrintMessages } from "./messages";
import type { SolvedPuzzle } from "./solutions";

const PROBLEMS_PER_PAGE = 6;
const ANSWERS_PER_PAGE = 12;

type Numbered = { puzzle: SolvedPuzzle; number: number };

const labelOf = ({ id, info: { tree } }: SolvedPuzzle): string => id ?? (tree ? nameOf(tree.study) : "");

function Problem({ puzzle, number }: Numbered): JSX.Element {
  const [texts, messages] = [useTranslation(PRINT_MESSAGES), useMessages()];
  const { start, info, line } = puzzle;
  return (
    <section class={start.tiles.shared ? undefined : "hands"}>
      <h3>
        {`${number}. ${line.length > 0 ? texts.task(line.length) : texts.findWin}`}
        {info.grade && (
          <span role="img" aria-label={messages.puzzle.grade(info.grade)}>
            {"★".repeat(info.grade)}
          </span>
        )}
        <small>{labelOf(puzzle)}</small>
      </h3>
      <StillBoard position={start} palette={INK} isPuzzle />
      <Hands position={start} />
    </section>
  );
}

function Answer({ puzzle, number }: Numbered): JSX.Element {
  const [texts, messages] = [useTranslation(PRINT_MESSAGES), useMessages()];
  const {
    start,
    line: [first, ...rest],
    explanation,
    others,
  } = puzzle;
  const who = solverAndRival(start);
  return (
    <section>
      <h3>
        {`${number}. ${first ? moveName(first) : ""}`}
        {first && (
          <span>{`${messages.settings.lines(first.lines)} ${messages.board.directions[first.direction]}`}</span>
        )}
        <small>{labelOf(puzzle)}</small>
      </h3>
      <p>{explanation ? reasonsInWords(explanation, who, messages) : texts.noWin}</p>
      <p class="sequel">
        {rest.length > 0 && texts.sequel(rest.map(({ to }) => to).join(", "))}{" "}
        {others.length > 0 && texts.alsoWins(others.map(moveName).join(", "))}
      </p>
    </section>
  );
}

/** `link` opens the same puzzles on a screen. */
export function worksheets(
  title: string,
  link: string | null,
  solved: SolvedPuzzle[],
  texts: PrintMessages,
): JSX.Element[] {
  const puzzles = solved.map((puzzle, i): Numbered => ({ puzzle, number: i + 1 }));
  const heading = title || [...new Set(solved.map(({ start }) => titleOf(start.rules)))].join(", ");
  return [
    ...inPages(puzzles, PROBLEMS_PER_PAGE).map((page) => (
      <Paper key={`problems ${page[0]?.number}`} title={heading} note={texts.name}>
        {link && link.length <= MAX_QR_LENGTH && <QrCode link={link} label={texts.qr} />}
        <p class="brief">{solved.every(({ id }) => id) ? texts.brief : texts.studyBrief}</p>
        <div class="problems">
          {page.map((one) => (
            <Problem key={one.number} {...one} />
          ))}
        </div>
      </Paper>
    )),
    ...inPages(puzzles, ANSWERS_PER_PAGE).map((page) => (
      <Paper key={`answers ${page[0]?.number}`} title={heading} note={texts.answers}>
        <div class="answers">
          {page.map((one) => (
            <Answer key={one.number} {...one} />
          ))}
        </div>
      </Paper>
    )),
  ];
}
