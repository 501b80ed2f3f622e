import type { JSX } from "preact";
import { useSite, useTranslation } from "../site";
import { FileButton } from "../ui/buttons";
import { saveBackup } from "./actions";
import { BACKUP_MESSAGES } from "./messages";

export function BackupSection({ onFile }: { onFile(file: File): void }): JSX.Element {
  const site = useSite();
  const texts = useTranslation(BACKUP_MESSAGES);
  return (
    <section>
      <h2>{texts.title}</h2>
      <p class="note">{texts.note}</p>
      <div class="pills">
        <button type="button" onClick={() => saveBackup(site)}>
          {texts.export}
        </button>
        <FileButton label={texts.import} onFile={onFile} />
      </div>
    </section>
  );
}
