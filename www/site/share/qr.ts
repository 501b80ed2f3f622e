/** A link as a QR code, black on white whatever the theme. */
import { encode } from "uqr";
import { assign } from "../../view/markup";
import { picture } from "../../view/paint/svg-renderer";

export function qrCode(link: string, label: string): SVGSVGElement {
  const { data, size } = encode(link, { border: 4, ecc: "M" });
  const squares = data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? [`M${x} ${y}h1v1h-1z`] : [])));
  const shapes = [
    { path: `M0 0h${size}v${size}H0z`, fill: "#fff" },
    { path: squares.join(""), fill: "#000" },
  ];
  const code = picture({ x: 0, y: 0, width: size, height: size }, shapes, "qr");
  assign(code, { "aria-hidden": null, role: "img", "aria-label": label, "shape-rendering": "crispEdges" });
  return code;
}
