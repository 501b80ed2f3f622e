/** When the work on this device was last copied, and the ways to copy it. */
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hostingTable } from "../../model/classroom/memberships";
import { FileButton } from "../../ui/buttons";
import { useSite, useTranslation } from "../../ui/site";
import { useDates } from "../../ui/use-dates";
import { saveBackup } from "./actions";
import { canKeepFile, checkKeptFile, chooseKeptFile, isPaused, updateKeptFile } from "./kept-file";
import { BACKUP_MESSAGES } from "./messages";

/** With `onFile` it imports too. Without, it stands under an adult's work, and says that a browser may erase that. */
export function BackupSection({ onFile }: { onFile?(file: File): void }): JSX.Element {
  const site = useSite();
  const [texts, dates] = [useTranslation(BACKUP_MESSAGES), useDates()];
  const { copiedAt, keptFile } = site.store.device;
  const hasHosted = hostingTable(site.store.database)
    .list()
    .some(({ isEvent }) => !isEvent);
  useLayoutEffect(() => void (keptFile && checkKeptFile()), [keptFile]);
  const copy = async (): Promise<void> => {
    if (onFile || !keptFile || !(await updateKeptFile(site, true))) await saveBackup(site);
  };
  return (
    <section>
      <h2>{texts.title}</h2>
      <p class="note">{onFile ? texts.note : hasHosted ? texts.restMayBeErased : texts.mayBeErased}</p>
      <p class="wrapped" role="status">
        {copiedAt ? texts.copiedAt(dates.format(copiedAt)) : !onFile && texts.neverCopied}{" "}
        {keptFile && (isPaused.value ? texts.paused : texts.kept)(keptFile)}
      </p>
      <div class="pills">
        <button type="button" onClick={() => void copy()}>
          {texts.saveCopy}
        </button>
        {onFile && <FileButton label={texts.import} onFile={onFile} />}
      </div>
      {canKeepFile() && (
        <button
          type="button"
          class="quiet"
          onClick={() =>
            keptFile ? site.store.setDevice({ keptFile: undefined }) : void chooseKeptFile(site)
          }
        >
          {keptFile ? texts.stopKeeping : texts.keepFile}
        </button>
      )}
    </section>
  );
}
