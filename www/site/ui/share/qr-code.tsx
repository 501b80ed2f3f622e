/** A link as a QR code, black on white whatever the theme. */

import type { JSX } from "preact";
import { useLoaded } from "../use-loaded";

/** A longer link needs squares too small to be read from a phone's screen. */
export const MAX_QR_LENGTH = 1000;
/** Past this length the code is drawn larger, and with less to spare for errors. */
const DENSE_LENGTH = 300;

export function QrCode({ link, label }: { link: string; label: string }): JSX.Element {
  const library = useLoaded(() => import("./qr-encoder"), "");
  const isDense = link.length > DENSE_LENGTH;
  if (!library) return <div class="qr" />;
  const { data, size } = library.encode(link, { border: 4, ecc: isDense ? "L" : "M" });
  const squares = data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? [`M${x} ${y}h1v1h-1z`] : [])));
  return (
    <svg
      class={isDense ? "qr dense" : "qr"}
      viewBox={`0 0 ${size} ${size}`}
      style={{ "--squares": size }}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <path d={`M0 0h${size}v${size}H0z`} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
