export { hashOf, paramsOfGame, readHash, readLink } from "../../../../www/site/links.ts";
export { findLink } from "../../../../www/site/pasted-links.ts";
export { followGameLink } from "../../../../www/site/shell/game-link.ts";
export { MAX_STUDY_BYTES, packStudy, unpackStudy } from "../../../../www/site/ui/share/study-link.ts";
