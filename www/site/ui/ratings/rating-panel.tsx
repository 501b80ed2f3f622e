/** One rating with its graph, as a player and their coach both see it. It needs ratings.css. */
import type { ComponentChildren, JSX } from "preact";
import type { RatingKind } from "../../model/ratings/ratings";
import { useTranslation } from "../site";
import { RATING_MESSAGES } from "./messages";
import { RatingGraph, type RatingPoint } from "./rating-graph";

interface RatingPanelProps {
  title: string;
  kind: RatingKind;
  value: number;
  provisional: boolean;
  results: number;
  points: RatingPoint[];
  children?: ComponentChildren;
}

export function RatingPanel(props: RatingPanelProps): JSX.Element {
  const { title, kind, value, provisional, results, points, children } = props;
  const texts = useTranslation(RATING_MESSAGES);
  const basis = texts.basis[kind](results) + (provisional ? ` · ${texts.provisional}` : "");
  return (
    <section class="card rating-panel" aria-label={title}>
      <p>
        <span class="grow">
          <b>{title}</b> <span class="note">{results > 0 ? basis : texts.none[kind]}</span>
        </span>{" "}
        {results > 0 && <strong>{value}</strong>}
      </p>
      <RatingGraph points={points} />
      {children}
    </section>
  );
}
