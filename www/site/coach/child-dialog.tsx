/** One child's hand-in: each answer, which name of the class it belongs to, and deleting it. */

import type { JSX } from "preact";
import type { Option } from "../../view/fields";
import { useSite, useTranslation } from "../site";
import { handInTable } from "../store/homework";
import { AnswerMark, useAnswerText } from "../ui/answer-mark";
import { DeleteButton } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { Select } from "../ui/fields";
import { useDates } from "../ui/use-dates";
import type { Marks, Row } from "./marks";
import { COACH_MESSAGES } from "./messages";

interface ChildDialogProps {
  id: string;
  marks: Marks;
  row: Row;
}

export function ChildDialog({ id, marks, row }: ChildDialogProps): JSX.Element | null {
  const { store, router } = useSite();
  const handIns = handInTable(store.local, id);
  const [texts, describe, dates] = [useTranslation(COACH_MESSAGES).child, useAnswerText(), useDates()];
  if (!row.handIn) return null;
  const { id: child, ...handIn } = row.handIn;
  const isInClass = row.isListed && marks.hasClass;
  const free = marks.rows.filter((other) => !other.handIn || (other === row && isInClass));
  const remove = (): void => {
    router.closeDialog();
    handIns.remove(child);
  };
  return (
    <Dialog title={row.name}>
      <p class="note">{texts.from(handIn.name, dates.format(handIn.time))}</p>
      {free.length > 0 && (
        <Select
          label={texts.listedAs}
          options={[["", texts.nobody], ...free.map(({ name }): Option => [name, name])]}
          value={isInClass ? row.name : ""}
          onChange={(listedAs) => handIns.put(child, { ...handIn, listedAs })}
        />
      )}
      <ol class="child-answers">
        {marks.columns.map(({ item: { key } }, i) => {
          const answer = handIn.answers[key];
          return (
            <li key={key}>
              <b>{i + 1}</b>
              <AnswerMark answer={answer} />
              <span>
                {describe(answer)} {answer?.wrong && texts.wrong(answer.wrong.split(" ").slice(-2).join("–"))}
              </span>
            </li>
          );
        })}
      </ol>
      <DeleteButton label={texts.remove} question={texts.confirm(row.name)} onDelete={remove} />
    </Dialog>
  );
}
