export { loadAuthoring } from "../../../../www/engine/authoring.ts";
