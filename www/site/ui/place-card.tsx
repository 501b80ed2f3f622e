/** The way in to one of the main places: a row, or a square in a list of the class `places`. */
import type { JSX } from "preact";
import { type Route, toFragment } from "../model/links/routes";
import { Emblem, tintOf } from "./emblem";
import { Icon } from "./icon";
import type { Place } from "./places";

interface PlaceCardProps {
  to: Route;
  place: Place;
  title: string;
  description: string;
}

export function PlaceCard({ to, place, title, description }: PlaceCardProps): JSX.Element {
  return (
    <li {...tintOf(place)}>
      <a class="card row" href={toFragment(to)}>
        <Emblem place={place} />
        <span class="grow">
          <b>{title}</b> <span class="note">{description}</span>
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}
