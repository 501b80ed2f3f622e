export { loadTournaments } from "../../../../www/engine/tournaments.ts";
export { Desk } from "../../../../www/site/tournaments/desk.ts";
export { fileOf, importFile } from "../../../../www/site/tournaments/desk-file.ts";
export { DESK_MESSAGES } from "../../../../www/site/tournaments/messages/messages.ts";
export { standingsAsRows } from "../../../../www/site/tournaments/standings/rows.ts";
export { seatingOf } from "../../../../www/site/tournaments/tables.ts";
