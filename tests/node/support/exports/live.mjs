export { Connection } from "../../../../www/site/live/connection.ts";
export { LiveMode } from "../../../../www/site/live/live-mode.ts";
export { Seats } from "../../../../www/site/live/seats.ts";
export { shortName } from "../../../../www/site/store/names.ts";
export { fillResults, giveCodes } from "../../../../www/site/tournaments/live-round/codes.ts";
