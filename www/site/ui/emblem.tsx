import type { JSX } from "preact";
import { Picture } from "./dom";
import type { Place } from "./places";

const BOX = { x: 0, y: 0, width: 64, height: 64 };

/** A place's picture. Its name always stands beside it. */
export function Emblem({ place }: { place: Place }): JSX.Element {
  return <Picture class="emblem" box={BOX} shapes={place.shapes} />;
}

/** The attributes that tint an element's cards and buttons in a place's colour. */
export const tintOf = (place?: Place): object =>
  place ? { "data-place": "", style: { "--_place": place.colour } } : {};
