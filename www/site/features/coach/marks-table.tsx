/** The children by the puzzles, on the screen or on paper. */

import type { JSX } from "preact";
import type { Column, Marks, Row } from "../../model/homework/marks";
import { parseTask } from "../../model/homework/tasks";
import { toFragment } from "../../model/links/routes";
import { AnswerMark, useAnswerText } from "../../ui/answer-mark";
import { Icon } from "../../ui/icon";
import { useTranslation } from "../../ui/site";
import { TASK_ICONS, useTaskName } from "../../ui/task-name";
import { wrongMovesAddress } from "./addresses";
import { COACH_MESSAGES } from "./messages";

interface MarksTableProps {
  marks: Marks;
  /** Those to show, where that is not all. */
  columns?: Column[];
  rows?: Row[];
  /** On the screen a puzzle leads to its wrong moves, and a name to the child. */
  links?: { id: string; onChild(child: string): void };
}

export function MarksTable({
  marks,
  columns = marks.columns,
  rows = marks.rows,
  links,
}: MarksTableProps): JSX.Element {
  const [texts, describe] = [useTranslation(COACH_MESSAGES).results, useAnswerText()];
  const nameOfTask = useTaskName();
  const isHardest = (column: Column): true | undefined =>
    marks.columns[marks.hardest ?? -1] === column || undefined;
  const heading = (column: Column): JSX.Element => {
    const [{ number }, task] = [column, parseTask(column.item.key)];
    if (task)
      return (
        <th key={column.item.key} scope="col" class="task" title={nameOfTask(task)}>
          <Icon name={TASK_ICONS[task.kind]} />
          <span class="spoken">{nameOfTask(task)}</span>
        </th>
      );
    return (
      <th key={column.item.key} scope="col" data-hardest={isHardest(column)}>
        {links ? (
          <a
            href={toFragment(wrongMovesAddress(links.id, column.item.key))}
            aria-label={texts.puzzle(number ?? 0)}
          >
            {number}
          </a>
        ) : (
          number
        )}
      </th>
    );
  };
  const line = ({ id, name, handIns: [handIn], answers, standing, solved }: Row): JSX.Element => {
    const label = (
      <>
        <bdi>{name}</bdi>{" "}
        {standing !== "pupil" && <small>{standing === "visitor" ? texts.unlisted : "?"}</small>}
      </>
    );
    return (
      <tr key={id} class={handIn ? undefined : "missing"}>
        <th scope="row">
          {handIn && links ? (
            <button type="button" onClick={() => links.onChild(handIn.id)}>
              {label}
            </button>
          ) : (
            <span>{label}</span>
          )}
        </th>
        {handIn && <td class="total">{solved}</td>}
        {handIn ? (
          columns.map(({ item: { key } }) => (
            <td key={key} title={describe(answers?.[key])} aria-label={describe(answers?.[key])}>
              <AnswerMark answer={answers?.[key]} />
            </td>
          ))
        ) : (
          <td colSpan={columns.length + 1}>
            <span>{texts.notHandedIn}</span>
          </td>
        )}
      </tr>
    );
  };
  return (
    <table class="data-table marks">
      <thead>
        <tr>
          <th scope="col">{texts.name}</th>
          <th scope="col" class="total">
            {texts.total}
          </th>
          {columns.map(heading)}
        </tr>
      </thead>
      <tbody>
        {rows.map(line)}
        <tr class="sums">
          <th scope="row">
            <span>{texts.solvedBy}</span>
          </th>
          <td class="total" />
          {columns.map((column) => (
            <td key={column.item.key} data-hardest={isHardest(column)}>
              {column.solved}
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
