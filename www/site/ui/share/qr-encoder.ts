/** A module of its own, so that only the part of the library that is used is fetched. */
export { encode } from "uqr";
