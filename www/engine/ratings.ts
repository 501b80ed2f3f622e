/** Ratings, on the scale that docs/ratings.md describes. */
export { type Rating, ratePuzzle, rateResults } from "../../pkg/sinapsis.js";
