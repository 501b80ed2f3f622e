/** Who has answered one problem. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { moveInWords } from "../moves";
import { type Answer, changeAnswer, getAnswers, type Problem } from "./route";
import type { Act } from "./use-actions";
import { texts } from "./words";

export function AnswerList({
  problem: { id, keys },
  act,
}: {
  problem: Problem;
  act: Act;
}): JSX.Element | null {
  const [answers, setAnswers] = useState<Answer[]>();
  useEffect(() => void getAnswers(id).then(setAnswers, (fault) => act(() => Promise.reject(fault))), [id]);
  const change = (which: { answers: number[] } | { solver: number }, value: boolean, text: string): void =>
    void act(async (say) => {
      setAnswers(await changeAnswer(id, { ...which, value }));
      say({ text, undo: async () => setAnswers(await changeAnswer(id, { ...which, value: !value })) });
    });
  if (!answers) return null;
  return answers.length === 0 ? (
    <p>{texts.noAnswers}</p>
  ) : (
    <ul class="sinapsis-answers">
      {answers.map(({ id: answer, move, solver, name, label, person, all }) => (
        <li key={answer} class="sinapsis-row">
          <span>
            <bdi>{label}</bdi> {person !== label && texts.countsAs(person)}{" "}
            {move && <b>{(keys.includes(move) ? texts.right : texts.wrong)(moveInWords(move))}</b>}
          </span>
          {label !== name && (
            <button
              type="button"
              class="button"
              onClick={() =>
                change(
                  { solver },
                  person === label,
                  person === label ? `${label} ${texts.countsAs(name)}.` : texts.saved,
                )
              }
            >
              {person === label ? texts.join(name) : texts.separate}
            </button>
          )}
          <button
            type="button"
            class="button"
            aria-label={texts.removeAnswer(label)}
            onClick={() => change({ answers: [answer] }, true, texts.answerRemoved(label))}
          >
            {texts.remove}
          </button>
          {all.length > 1 && (
            <button
              type="button"
              class="button"
              aria-label={`${texts.removeAll}: ${label}`}
              onClick={() => change({ answers: all }, true, texts.allRemoved(label))}
            >
              {texts.removeAll}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
