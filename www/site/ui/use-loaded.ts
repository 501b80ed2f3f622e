import { useLayoutEffect, useState } from "preact/hooks";

/** What `load` gives, or `null` until then. It is called again whenever `key` changes, which aborts its signal. */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>, key: string): Value | null {
  const [loaded, setLoaded] = useState<{ key: string; value: Value } | null>(null);
  useLayoutEffect(() => {
    const work = new AbortController();
    void load(work.signal).then((value) => work.signal.aborted || setLoaded({ key, value }));
    return () => work.abort();
  }, [key]);
  return loaded?.key === key ? loaded.value : null;
}
