/** What is shown from a problem's date: its solution, the archive, and the month's ladder. */
import type { JSX } from "preact";
import { dayInWords } from "../../../www/messages/dates";
import { moveInWords } from "../moves";
import type { Context } from "./context";
import { recall, solverNamed } from "./memory";
import type { Weekly } from "./route";

interface ResultProps extends Context {
  weekly: Weekly;
  onChoose(choice: Record<string, string>): void;
}

interface ChoiceProps {
  label: string;
  value: string;
  options: [value: string, label: string][];
  onChange(value: string): void;
}

function Choice({ label, value, options, onChange }: ChoiceProps): JSX.Element | null {
  return options.length < 2 ? null : (
    <label class="sinapsis-row">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([one, text]) => (
          <option key={one} value={one}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Solution({
  weekly: { solution, archive },
  route,
  board,
  texts,
  onChoose,
}: ResultProps): JSX.Element | null {
  const problem = archive.find(({ id }) => id === solution?.id);
  if (!solution || !problem) return null;
  const { id, keys, reason, study, tile, answered, found } = solution;
  const memory = recall(route);
  const own = solverNamed(memory, memory.name)?.moves[id];
  // Whoever went wrong gets the board as the problem had it, to try their move.
  const opensAt = own && !keys.includes(own) ? tile - 1 : tile;
  const options = archive.map((one): [string, string] => [
    String(one.id),
    [dayInWords(one.reveals, texts.locale, { dateStyle: "medium" }), one.title].filter(Boolean).join(" · "),
  ]);
  return (
    <section>
      <h2>{texts.solution(dayInWords(problem.reveals, texts.locale))}</h2>
      <Choice
        label={texts.archive}
        value={String(id)}
        options={options}
        onChange={(one) => onChoose({ problem: one })}
      />
      <p>
        <strong>{texts.keys(keys.map(moveInWords))}</strong> {reason}
      </p>
      {own && (
        <p class="sinapsis-message">
          {(keys.includes(own) ? texts.ownRight : texts.ownWrong)(moveInWords(own))}
        </p>
      )}
      <p>{texts.found(found.length, answered)}</p>
      <ul class="sinapsis-names" hidden={found.length === 0}>
        {found.map((name) => (
          <li key={name}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      <sinapsis-game {...board} key={id} mode="analysis" moves={study} tile={opensAt} />
    </section>
  );
}

export function Ladder({
  weekly: { month, months, ladder },
  texts,
  onChoose,
}: ResultProps): JSX.Element | null {
  if (!month) return null;
  const inWords = (one: string): string => dayInWords(one, texts.locale, { month: "long", year: "numeric" });
  return (
    <section>
      <h2>{texts.ladder(inWords(month))}</h2>
      <Choice
        label={texts.month}
        value={month}
        options={months.map((one) => [one, inWords(one)])}
        onChange={(one) => onChoose({ month: one })}
      />
      {ladder.length === 0 ? (
        <p>{texts.emptyLadder}</p>
      ) : (
        <table>
          <thead>
            <tr>
              {texts.columns.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ladder.map(({ rank, name, points }) => (
              <tr key={name}>
                <td>{rank}</td>
                <td>
                  <bdi>{name}</bdi>
                </td>
                <td>{points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
