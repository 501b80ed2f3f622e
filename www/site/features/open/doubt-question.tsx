/** Shows both readings of a table whose lone cell may be a move or a remark. */
import type { JSX } from "preact";
import { useTranslation } from "../../ui/site";
import type { Doubt } from "./import-text";
import { OPEN_MESSAGES } from "./messages";

export function DoubtQuestion({ cell, asMove, asRemark, open }: Doubt): JSX.Element {
  const texts = useTranslation(OPEN_MESSAGES);
  const readings = [
    [texts.asRemark, asRemark],
    [texts.asMove, asMove],
  ] as const;
  return (
    <section class="problem">
      <p role="alert">{texts.loneCell(cell)}</p>
      {readings.map(
        ([label, game]) =>
          game && (
            <button key={label} type="button" class="card row" onClick={() => open(game)}>
              <span class="grow wrapped">
                <b>{label}</b> <span class="note">{game.record}</span>
              </span>
            </button>
          ),
      )}
    </section>
  );
}
