// Loads the front end into Node, with the games that the tests share.
import { compileScript } from "../../../scripts/bundle/compile.mjs";

const source = await compileScript("tests/node/support/exports.mjs", { format: "esm", minify: false });
const named = `${source}\n//# sourceURL=front-end.js`;
export const www = await import(`data:text/javascript;base64,${Buffer.from(named).toString("base64")}`);
await www.loadEngine();

export { NO_CELL, NO_TILE, THROWN, WIN_IN_THREE } from "../../games.mjs";
export { seeded } from "../../seeded.mjs";

export const cellsOf = (record) => record.split(" ").slice(1);
export const withoutLast = (record) => record.slice(0, -3);
