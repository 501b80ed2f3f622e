/** The entry of `dist/sinapsis.js`. */
import { defineElement } from "./game-element";

defineElement();
