/** Puzzles on paper, six to a page, with their answers apart. */
import type { JSX } from "preact";
import { readPosition } from "../../engine/positions";
import { titleOf } from "../../view/rule-picker";
import { moveName } from "../../view/wording";
import { useMessages, useTranslation } from "../site";
import { StillBoard } from "../ui/still-board";
import { Hands } from "./hands";
import { PRINT_MESSAGES, type PrintMessages } from "./messages";
import { INK, inPages, Paper } from "./paper";
import type { SolvedPuzzle } from "./solutions";

const PROBLEMS_PER_PAGE = 6;
const ANSWERS_PER_PAGE = 30;

type Numbered = SolvedPuzzle & { number: number };

function Problem({ record, grade, plies, number }: Numbered): JSX.Element {
  const [texts, { puzzle }] = [useTranslation(PRINT_MESSAGES), useMessages()];
  const position = readPosition(record);
  return (
    <section class={position.tiles.shared ? undefined : "hands"}>
      <h3>
        {`${number}. ${texts.task(plies)}`}
        <span role="img" aria-label={puzzle.grade(grade)}>
          {"★".repeat(grade)}
        </span>
      </h3>
      <StillBoard position={position} palette={INK} isPuzzle />
      <Hands position={position} />
    </section>
  );
}

function Answer({ solution: [first, ...rest], number }: Numbered): JSX.Element {
  const [texts, { settings, board }] = [useTranslation(PRINT_MESSAGES), useMessages()];
  return (
    <p>
      <b>{`${number}. ${first ? moveName(first) : ""}`}</b>
      {first && ` (${settings.lines(first.lines)} ${board.directions[first.direction]}). `}
      {texts.sequel(rest.map(({ to }) => to).join(", "))}
    </p>
  );
}

export function worksheets(rules: string, solved: SolvedPuzzle[], texts: PrintMessages): JSX.Element[] {
  const puzzles = solved.map((puzzle, i): Numbered => ({ ...puzzle, number: i + 1 }));
  return [
    ...inPages(puzzles, PROBLEMS_PER_PAGE).map((page) => (
      <Paper key={`problems ${page[0]?.number}`} title={titleOf(rules)} note={texts.name}>
        <p class="brief">{texts.brief}</p>
        <div class="problems">
          {page.map((puzzle) => (
            <Problem key={puzzle.id} {...puzzle} />
          ))}
        </div>
      </Paper>
    )),
    ...inPages(puzzles, ANSWERS_PER_PAGE).map((page) => (
      <Paper key={`answers ${page[0]?.number}`} title={titleOf(rules)} note={texts.answers}>
        <div class="answers">
          {page.map((puzzle) => (
            <Answer key={puzzle.id} {...puzzle} />
          ))}
        </div>
      </Paper>
    )),
  ];
}
