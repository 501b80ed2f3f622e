/** A backup that keeps itself up to date, in a browser that can write to a chosen file. */
import { signal } from "@preact/signals";
import { exportBackup } from "../../model/backup/backup-file";
import { connect, HANDLES } from "../../store/disk";
import type { Site } from "../../ui/site";

interface Handle extends FileSystemFileHandle {
  requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
  queryPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
}

const picker = globalThis as { showSaveFilePicker?(options: { suggestedName: string }): Promise<Handle> };
const [KEY, WRITING] = ["backup", { mode: "readwrite" } as const];

export const FILE_NAME = "sinapsis-backup.json";
export const canKeepFile = (): boolean => picker.showSaveFilePicker !== undefined;
/** Whether the last write failed, or the browser wants a press before it allows another. */
export const isPaused = signal(false);

const storedHandle = async (): Promise<Handle> => (await connect()).get(HANDLES, KEY);

export async function checkKeptFile(): Promise<void> {
  const state = await storedHandle()
    .then((handle) => handle.queryPermission(WRITING))
    .catch(() => "denied");
  isPaused.value = state !== "granted";
}

/** Says whether it was written. With `isPressed` the browser may ask for leave. */
export async function updateKeptFile({ store }: Site, isPressed = false): Promise<boolean> {
  try {
    const handle = await storedHandle();
    if (isPressed) await handle.requestPermission(WRITING);
    if ((await handle.queryPermission(WRITING)) !== "granted") throw new Error("not allowed");
    const [text, stream] = [await exportBackup(store), await handle.createWritable()];
    await stream.write(text);
    // The file is replaced only now, so a write that fails leaves the last copy whole.
    await stream.close();
    store.setDevice({ copiedAt: Date.now() });
    isPaused.value = false;
  } catch {
    isPaused.value = true;
  }
  return !isPaused.value;
}

export async function chooseKeptFile(site: Site): Promise<void> {
  // Closing the browser's dialog rejects, and is no failure.
  const handle = await picker.showSaveFilePicker?.({ suggestedName: FILE_NAME }).catch(() => undefined);
  if (!handle) return;
  await (await connect()).put(HANDLES, handle, KEY);
  site.store.setDevice({ keptFile: handle.name });
  await updateKeptFile(site, true);
}
