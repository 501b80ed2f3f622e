// Serves dist/ on a free port for as long as the tests run.
import { join } from "node:path";
import { ROOT } from "../../scripts/shell.mjs";
import { serve } from "../static-site.mjs";

export default async function serveSite() {
  const { url, close } = await serve(join(ROOT, "dist"));
  process.env.SINAPSIS_URL = url;
  return close;
}
