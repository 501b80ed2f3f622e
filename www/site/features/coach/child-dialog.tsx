/** One child's hand-ins: whose each is, deleting one, and each answer. */

import type { JSX } from "preact";
import type { Option } from "../../../view/fields";
import { wrongMoveOf } from "../../model/homework/answers";
import { identify, type Marks, type Row } from "../../model/homework/marks";
import { handInTable } from "../../model/homework/sets";
import { puzzleNumbers } from "../../model/homework/tasks";
import { mayStandFor } from "../../model/people/names";
import { AnswerMark, useAnswerText } from "../../ui/answer-mark";
import { Dialog } from "../../ui/dialog";
import { Select } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { removeWithUndo } from "../../ui/remove-with-undo";
import { useSite, useTranslation } from "../../ui/site";
import { useDates } from "../../ui/use-dates";
import { COACH_MESSAGES } from "./messages";
import { useItemNames } from "./use-item-name";

interface ChildDialogProps {
  id: string;
  marks: Marks;
  row: Row;
}

const [UNKNOWN, NOBODY] = ["?", "-"];

function HandInSection({
  id,
  marks,
  row,
  handIn,
}: ChildDialogProps & { handIn: Row["handIns"][number] }): JSX.Element {
  const site = useSite();
  const [texts, dates] = [useTranslation(COACH_MESSAGES).child, useDates()];
  const { classId, rows } = marks;
  // A hand-in that came with a pupil's card is that pupil's.
  const hasCard = classId !== "" && row.standing === "pupil" && row.id === handIn.id;
  const fits = (other: Row): number => Number(mayStandFor(handIn.name, other.name));
  const others = rows.filter((other) => other.id !== handIn.id).sort((a, b) => fits(b) - fits(a));
  const choose = (chosen: string): void => {
    if (chosen !== UNKNOWN)
      identify(site.store, classId, handIn, others.find((other) => other.id === chosen) ?? null);
  };
  const remove = (): void => {
    site.router.closeDialog();
    removeWithUndo(site, texts.handInOf(handIn.name), () =>
      handInTable(site.store.database, id).remove(handIn.id),
    );
  };
  const options: Option[] = [
    ...others.map((other): Option => [other.id, other.name]),
    [NOBODY, classId ? texts.nobody : texts.nobodyElse],
  ];
  const isUnknown = row.standing === "unknown" && row.id === handIn.id;
  return (
    <section>
      <p class="note">{texts.from(handIn.name, dates.format(handIn.time))}</p>
      {!hasCard && others.length > 0 && (
        <Select
          label={texts.who}
          options={isUnknown ? [[UNKNOWN, "—"], ...options] : options}
          value={isUnknown ? UNKNOWN : row.id === handIn.id ? NOBODY : row.id}
          onChange={choose}
        />
      )}
      <button type="button" class="quiet" onClick={remove}>
        <Icon name="remove" />
        {texts.remove}
      </button>
    </section>
  );
}

export function ChildDialog(props: ChildDialogProps): JSX.Element {
  const { marks, row } = props;
  const [texts, describe] = [useTranslation(COACH_MESSAGES).child, useAnswerText()];
  const items = marks.columns.map(({ item }) => item);
  const [numbers, names] = [puzzleNumbers(items), useItemNames()(items)];
  return (
    <Dialog title={row.name}>
      {row.handIns.map((handIn) => (
        <HandInSection key={handIn.id} {...props} handIn={handIn} />
      ))}
      <ol class="child-answers">
        {marks.columns.map(({ item: { key } }, i) => {
          const answer = row.answers?.[key];
          return (
            <li key={key}>
              <b>{numbers[i]}</b>
              <AnswerMark answer={answer} />
              <span>
                {numbers[i] ? "" : `${names[i]}. `}
                {describe(answer)} {answer?.wrong && texts.wrong(wrongMoveOf(answer))}
              </span>
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}
