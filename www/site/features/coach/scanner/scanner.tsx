/** Takes hand-ins from the children's screens, one after another. A browser gives no camera on plain HTTP, where it takes photos. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readChat } from "../../../model/homework/chat";
import { findHandIns } from "../../../model/links/pasted-links";
import { useSite, useTranslation } from "../../../ui/site";
import { useLatest } from "../../../ui/use-latest";
import { COACH_MESSAGES } from "../messages";
import { ReceiptText } from "../receipt-text";
import type { Receipt } from "../receive";
import { storeChat } from "../receive";
import { readCode } from "./read-code";

const FRAME_MS = 150;

function Camera({ onCode, onRefused }: { onCode(text: string): void; onRefused(): void }): JSX.Element {
  const [video, tell] = [useRef<HTMLVideoElement>(null), useLatest(onCode)];
  useLayoutEffect(() => {
    const element = video.current as HTMLVideoElement;
    const opened = navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280 } });
    opened.then((stream) => (element.srcObject = stream), onRefused);
    let last = "";
    const timer = setInterval(() => {
      const text = readCode(element, element.videoWidth, element.videoHeight) ?? last;
      if (text !== last) tell(text);
      last = text;
    }, FRAME_MS);
    return () => {
      clearInterval(timer);
      opened.then(
        (stream) => stream.getTracks().map((track) => track.stop()),
        () => {},
      );
    };
  }, []);
  return <video class="camera" ref={video} autoplay muted playsInline />;
}

export function Scanner(): JSX.Element {
  const { store } = useSite();
  const texts = useTranslation(COACH_MESSAGES).inbox;
  const [hasCamera, setHasCamera] = useState("mediaDevices" in navigator);
  const [last, setLast] = useState<Receipt | "unread" | "other" | null>(null);
  const [count, setCount] = useState(0);
  const take = async (text: string | null): Promise<void> => {
    if (text === null || findHandIns(text).length === 0) return setLast(text === null ? "unread" : "other");
    const receipt = await storeChat(store, await readChat(store, text));
    setLast(receipt);
    setCount(
      (before) => before + (receipt.outcomes ?? []).filter(({ outcome }) => outcome === "taken").length,
    );
  };
  const takePhoto = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    const photo = file && (await createImageBitmap(file).catch(() => null));
    input.value = "";
    await take(photo ? readCode(photo, photo.width, photo.height) : null);
  };
  return (
    <>
      <p class="note">{texts.scanNote}</p>
      {hasCamera ? (
        <Camera onCode={take} onRefused={() => setHasCamera(false)} />
      ) : (
        <label class="pill file">
          <input
            type="file"
            accept="image/*"
            capture="environment"
            onChange={({ currentTarget }) => takePhoto(currentTarget)}
          />
          {texts.photo}
        </label>
      )}
      <p class="problem" role="alert">
        {last === "unread" ? texts.unread : last === "other" && texts.otherCode}
      </p>
      <ReceiptText receipt={typeof last === "string" ? null : last} />
      {count > 0 && <p>{texts.scanned(count)}</p>}
    </>
  );
}
