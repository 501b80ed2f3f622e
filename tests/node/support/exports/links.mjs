export { hashOf, paramsOfGame, readHash, readLink } from "../../../../www/site/links.ts";
export { findLink } from "../../../../www/site/pasted-links.ts";
export { followGameLink } from "../../../../www/site/shell/game-link.ts";
