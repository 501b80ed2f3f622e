/** A table of pupils with the names that it gives beside it. Any column and any row can be changed. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Option } from "../../../view/fields";
import { checkNames, type NameListError, nameInList } from "../../model/rosters/name-list";
import {
  chosenMembers,
  guessChoice,
  guessRows,
  type ListedMember,
  memberInRow,
  ROLES,
  type Role,
  type Rows,
} from "../../model/rosters/name-table";
import { Select } from "../fields";
import { useMessages, useTranslation } from "../site";
import { LIST_MESSAGES } from "./messages";
import type { NamedTable } from "./sheets";

interface TablePreviewProps {
  sheets: NamedTable[];
  submit: string;
  /** Whether a column may say which class each row is in. */
  hasClasses: boolean;
  describe(error: NameListError): string;
  /** `null` if the table is put away unused. */
  onDone(members: ListedMember[] | null): void;
}

function SheetTable({
  rows,
  submit,
  hasClasses,
  describe,
  onDone,
}: Omit<TablePreviewProps, "sheets"> & { rows: Rows }): JSX.Element {
  const [texts, { cancel }] = [useTranslation(LIST_MESSAGES), useMessages().settings];
  const offered = ROLES.filter((role) => hasClasses || role !== "class");
  const [choice, setChoice] = useState(() => {
    const { roles, chosen } = guessChoice(rows);
    return {
      chosen,
      roles: roles.map((role): Role => offered.find((other) => other === role) ?? ""),
      isRowsChanged: false,
    };
  });
  const { roles, chosen, isRowsChanged } = choice;
  const members = chosenMembers(rows, choice);
  const classes = [...new Set(members.map(({ className }) => className))];
  const error = classes
    .map((name) => checkNames(members.filter(({ className }) => className === name)))
    .find(Boolean);
  const setRole = (column: number, role: Role): void => {
    const next = roles.map((old, i) => (i === column ? role : old));
    setChoice({ ...choice, roles: next, chosen: isRowsChanged ? chosen : guessRows(rows, next) });
  };
  const toggle = (row: number): void =>
    setChoice({ roles, chosen: chosen.map((old, i) => old !== (i === row)), isRowsChanged: true });
  return (
    <>
      <div class="table-scroll">
        <table class="data-table name-table">
          <thead>
            <tr>
              <th scope="col">{texts.names}</th>
              {roles.map((role, column) => (
                <th key={column} scope="col">
                  <select
                    aria-label={texts.column(column + 1)}
                    value={role}
                    onChange={({ currentTarget }) => setRole(column, currentTarget.value as Role)}
                  >
                    <option value="">{texts.unused}</option>
                    {offered.map((name) => (
                      <option key={name} value={name}>
                        {texts.roles[name]}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, i) => {
              const member = chosen[i] ? memberInRow(row, roles) : null;
              return (
                <tr key={i}>
                  <th scope="row">
                    <label>
                      <input type="checkbox" checked={chosen[i]} onChange={() => toggle(i)} />
                      <bdi class={member ? undefined : "note"}>
                        {member ? nameInList(member) : texts.leftOut}
                      </bdi>
                    </label>
                  </th>
                  {row.map((cell, column) => (
                    <td key={column} data-used={(member && roles[column]) || undefined}>
                      {cell}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p aria-live="polite">
        <b>{texts.count(members.length)}.</b>{" "}
        {classes.length > 1 && texts.classes(classes.map((name) => name || "—").join(", "))}
      </p>
      <p class="problem" role="alert">
        {error && describe(error)}
      </p>
      <div class="pills">
        <button
          type="button"
          class="primary"
          disabled={Boolean(error) || members.length === 0}
          onClick={() => onDone(members)}
        >
          {submit}
        </button>
        <button type="button" onClick={() => onDone(null)}>
          {cancel}
        </button>
      </div>
    </>
  );
}

export function TablePreview({ sheets, ...props }: TablePreviewProps): JSX.Element {
  const texts = useTranslation(LIST_MESSAGES);
  const [index, setIndex] = useState(0);
  const heading = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <section>
      <p class="name-table-note" tabIndex={-1} ref={heading}>
        {texts.checkTable}
      </p>
      {sheets.length > 1 && (
        <Select
          label={texts.sheet}
          options={sheets.map(({ name }, i): Option => [String(i), name])}
          value={String(index)}
          onChange={(chosen) => setIndex(Number(chosen))}
        />
      )}
      <SheetTable key={index} rows={sheets[index]?.rows ?? []} {...props} />
    </section>
  );
}
