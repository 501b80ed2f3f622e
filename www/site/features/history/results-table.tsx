/** Games won and lost against each level. */
import type { JSX } from "preact";
import { listResults } from "../../model/games/results";
import { characterAt } from "../../model/ladder/characters";
import { CHARACTER_MESSAGES } from "../../ui/characters/messages";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { HISTORY_MESSAGES } from "./messages";

export function ResultsTable(): JSX.Element | null {
  const { store, language } = useSite();
  const [texts, messages] = [useTranslation(HISTORY_MESSAGES), useMessages()];
  const [results, words] = [listResults(store.games), useTranslation(CHARACTER_MESSAGES)];
  const levels = [...new Set(results.map(({ level }) => level))].sort((a, b) => a - b);
  const rows = levels.map((level) => {
    const [played, character] = [results.filter((result) => result.level === level), characterAt(level)];
    const won = played.filter((result) => result.won).length;
    const name = character ? words[character.id].name : messages.level(level);
    return { level, name, won, lost: played.length - won };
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
        {rows.map(({ level, name, won, lost }) => (
          <tr key={level}>
            <th scope="row">{name}</th>
            <td>{won.toLocaleString(language.value)}</td>
            <td>{lost.toLocaleString(language.value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
