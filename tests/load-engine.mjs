// Loads the engine as a page does, before any test imports the front end.
import { loadEngine } from "../www/engine/module.ts";

await loadEngine();
