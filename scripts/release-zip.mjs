// Makes a zip that unpacks into one folder, with its programs ready to run.
import { zipSync } from "fflate";

/** @typedef {{ name: string, bytes: Uint8Array, isProgram?: boolean }} ZippedFile */

/** Only an entry that names Unix as its origin has its mode read. */
const UNIX = 3;

/** @type {(folder: string, files: ZippedFile[]) => Uint8Array} */
export function zipFolder(folder, files) {
  const entries = files.map(({ name, bytes, isProgram }) => [
    `${folder}/${name}`,
    [bytes, { os: UNIX, attrs: (isProgram ? 0o100755 : 0o100644) * 0x10000 }],
  ]);
  return zipSync(Object.fromEntries(entries), { level: 9 });
}
