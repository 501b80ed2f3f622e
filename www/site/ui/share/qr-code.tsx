/** A link as a QR code, black on white whatever the theme. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export function QrCode({ link, label }: { link: string; label: string }): JSX.Element {
  const [library, setLibrary] = useState<typeof import("./qr-encoder") | null>(null);
  // If it cannot be fetched, the link can still be copied.
  useLayoutEffect(() => void import("./qr-encoder").then(setLibrary, () => {}), []);
  if (!library) return <div class="qr" />;
  const { data, size } = library.encode(link, { border: 4, ecc: "M" });
  const squares = data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? [`M${x} ${y}h1v1h-1z`] : [])));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <path d={`M0 0h${size}v${size}H0z`} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
