import { useLayoutEffect, useState } from "preact/hooks";

/** What `load` gives, or `null` until then. It is called again whenever `key` changes. */
export function useLoaded<Value>(load: () => Promise<Value>, key: string): Value | null {
  const [loaded, setLoaded] = useState<{ key: string; value: Value } | null>(null);
  useLayoutEffect(() => {
    let isWanted = true;
    void load().then((value) => isWanted && setLoaded({ key, value }));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded.value : null;
}
