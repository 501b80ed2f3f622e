// The entry of `sinapsis/tournament`, ready to call once imported.
import bytes from "sinapsis:tournament-wasm";
import { initSync } from "../../pkg/tournament.js";

initSync({ module: bytes });

export type { Pairing, Result, Standing, System, TournamentOptions } from "../../pkg/tournament.js";
export { Tournament } from "../../pkg/tournament.js";
