/** Runs the page's actions one at a time, and keeps what the last one has to say. */
import { useRef, useState } from "preact/hooks";
import { faultInWords } from "./words";

export interface Notice {
  text: string;
  isFault?: boolean;
  undo?(): Promise<void>;
}

export type Say = (notice: Notice) => void;
/** It resolves to whether `action` succeeded, which it has unless it throws or says a fault. */
export type Act = (action: (say: Say) => Promise<void>) => Promise<boolean>;

export function useActions(): { act: Act; notice: Notice | null } {
  const [notice, setNotice] = useState<Notice | null>(null);
  const isBusy = useRef(false);
  const act: Act = async (action) => {
    if (isBusy.current) return false;
    let hasFailed = false;
    const say: Say = (said) => {
      hasFailed = said.isFault === true;
      setNotice(said);
    };
    isBusy.current = true;
    setNotice(null);
    await action(say).catch((fault) => say({ text: faultInWords(fault), isFault: true }));
    isBusy.current = false;
    return !hasFailed;
  };
  return { act, notice };
}
