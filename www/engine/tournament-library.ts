// The entry of `sinapsis/tournament`, ready to call once imported.

import { initSync } from "../../pkg/tournament.js";
import inlined from "../../pkg/tournament_bg.wasm?url&inline";
import { decodeDataUrl } from "./unpack";

initSync({ module: decodeDataUrl(inlined) });

export type { Pairing, Result, Standing, System, TournamentOptions } from "../../pkg/tournament.js";
export { Tournament } from "../../pkg/tournament.js";
