/** Whether this is the copy in one file, which has no others beside it. */
export function isSingleFile(): boolean {
  return import.meta.env.MODE === "single-file";
}
