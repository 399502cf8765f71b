/** From an image file to its reading. This runs in a worker, and fetches the reader on first use. */
import type { Picture } from "ninefold/picture";

/** Phones refuse larger canvases, and the reader needs far fewer pixels. */
const MOST_PIXELS = 4096 * 4096;

async function decode(file: Blob): Promise<ImageBitmap> {
  try {
    return await createImageBitmap(file);
  } catch {
    throw new Error(
      "this browser cannot open the picture. It may be damaged, or be HEIC: save it as JPEG, or take a screenshot of it",
    );
  }
}

export async function readPhoto(file: Blob): Promise<Picture> {
  const [bitmap, { readPicture }] = await Promise.all([decode(file), import("ninefold/picture")]);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const scaled = (length: number) => Math.max(1, Math.floor(length * scale));
  const [width, height] = [scaled(bitmap.width), scaled(bitmap.height)];
  const brush = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!brush) throw new Error("this browser cannot draw the picture");
  brush.imageSmoothingQuality = "high";
  brush.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return readPicture(brush.getImageData(0, 0, width, height));
}
