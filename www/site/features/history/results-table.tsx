/** Games won and lost against each level. */
import type { JSX } from "preact";
import { LEVELS } from "../../../engine/values";
import type { Entry } from "../../model/games/games";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { HISTORY_MESSAGES } from "./messages";

export function ResultsTable({ entries }: { entries: Entry[] }): JSX.Element | null {
  const language = useSite().language.value;
  const [texts, messages] = [useTranslation(HISTORY_MESSAGES), useMessages()];
  const rows = LEVELS.flatMap((level) => {
    const played = entries.filter(
      ({ result, playedBy, composed }) => result && !composed && playedBy === level,
    );
    const won = played.filter(({ result, localSide }) => result?.winner === localSide).length;
    return played.length > 0 ? [{ level, won, lost: played.length - won }] : [];
  });
  if (rows.length === 0) return null;
  return (
    <table class="card results">
      <thead>
        <tr>
          <th scope="col">{messages.settings.opponent}</th>
          <th scope="col">{texts.won}</th>
          <th scope="col">{texts.lost}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ level, won, lost }) => (
          <tr key={level}>
            <th scope="row">{`${messages.level(level)} · ${messages.levels[level - 1]?.[0]}`}</th>
            <td>{won.toLocaleString(language)}</td>
            <td>{lost.toLocaleString(language)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
