// Runs programs as a user would from a shell.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** The environment of a user's own shell, with nothing handed down by `npm test`. */
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD|NODE_TEST)/.test(name)),
);

export async function run(program, args, cwd, env = {}) {
  const options = { cwd, env: { ...ENV, ...env }, maxBuffer: 2 ** 26 };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}
