/** The two ways to add problems: found by grade, or pasted. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GRADES } from "../../../www/engine/collection";
import { ruleLimits } from "../../../www/engine/positions";
import type { SetPuzzle } from "../../../www/play/puzzle-set";
import { titleOf } from "../../../www/view/rule-picker";
import { findPuzzles, readPuzzles } from "./prepare";
import type { Queue } from "./route";
import { nextStart } from "./schedule";
import { messages, texts } from "./words";

/** A year's worth. */
export const MAX_ADDED = 53;

interface AddFormsProps {
  queue: Queue;
  /** It resolves to whether they were added. */
  onAdd(read: () => SetPuzzle[] | Promise<SetPuzzle[]>, start: string): Promise<boolean>;
}

export function AddForms({ queue, onAdd }: AddFormsProps): JSX.Element {
  const [chosenStart, setStart] = useState("");
  const start = chosenStart || nextStart(queue);
  const submit =
    (read: (values: Record<string, string>) => SetPuzzle[] | Promise<SetPuzzle[]>) =>
    async (event: Event): Promise<void> => {
      event.preventDefault();
      const form = event.currentTarget as HTMLFormElement;
      const values = Object.fromEntries(new FormData(form)) as Record<string, string>;
      if (!(await onAdd(() => read(values), start))) return;
      setStart("");
      if (values.own) form.reset();
    };
  const used = new Set(queue.problems.map(({ fingerprint }) => fingerprint));
  return (
    <section>
      <h2>{texts.add}</h2>
      <label class="sinapsis-field">
        {texts.firstOpens}
        <input type="date" value={start} onChange={({ currentTarget }) => setStart(currentTarget.value)} />
      </label>
      <div class="sinapsis-cards sinapsis-forms">
        <form
          onSubmit={submit(({ rules = "", grade, count }) =>
            findPuzzles(rules, Number(grade), Number(count), used),
          )}
        >
          <h3>{texts.found}</h3>
          <div class="sinapsis-row">
            <label class="sinapsis-field">
              {messages.settings.game}
              <select name="rules">
                {ruleLimits().presets.map((rules) => (
                  <option key={rules} value={rules}>
                    {titleOf(rules)}
                  </option>
                ))}
              </select>
            </label>
            <label class="sinapsis-field">
              {texts.grade}
              <select name="grade">
                {GRADES.map((grade) => (
                  <option key={grade} value={grade}>
                    {messages.puzzle.grade(grade)}
                  </option>
                ))}
              </select>
            </label>
            <label class="sinapsis-field">
              {texts.weeks}
              <input type="number" name="count" required min={1} max={MAX_ADDED} defaultValue={12} />
            </label>
          </div>
          <p class="description">{texts.foundNote}</p>
          <button type="submit" class="button button-primary">
            {texts.find}
          </button>
        </form>
        <form onSubmit={submit(({ own = "" }) => readPuzzles(own))}>
          <h3>{texts.own}</h3>
          <label class="sinapsis-field">
            {texts.source}
            <textarea name="own" required rows={2} spellcheck={false} />
          </label>
          <p class="description">{texts.ownNote}</p>
          <button type="submit" class="button">
            {texts.queueOwn}
          </button>
        </form>
      </div>
    </section>
  );
}
