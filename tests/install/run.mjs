// Runs programs as a user would from a shell.
import { execa } from "execa";

/** The environment of a user's own shell, with nothing handed down by `npm test`. */
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD|NODE_ENV|VITEST)/.test(name)),
);

export async function run(program, args, cwd, env = {}) {
  return (await execa(program, args, { cwd, env: { ...ENV, ...env }, extendEnv: false })).stdout.trim();
}
