/** Finds a QR code in a picture. */
import jsQR from "jsqr";

/** A larger picture takes longer, and reads no better. */
const MAX_SIDE = 1280;

export function readCode(picture: CanvasImageSource, width: number, height: number): string | null {
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * scale,
    height: height * scale,
  });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || canvas.width * canvas.height === 0) return null;
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  return jsQR(data, canvas.width, canvas.height, { inversionAttempts: "dontInvert" })?.data || null;
}
