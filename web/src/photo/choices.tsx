/** The ways in which a picture comes in. */
import { FileLink } from "../parts/controls";

/** Browsers that cannot open HEIC give such a file no type. */
export function isPhoto({ type, name }: File): boolean {
  return type.startsWith("image/") || /\.hei[cf]$/i.test(name);
}

export function PhotoChoices({ onFile }: { onFile: (file: File) => void }) {
  return (
    <p class="examples">
      On paper?
      <FileLink label="Take a photo" accept="image/*" capture="environment" onFile={onFile} />
      <FileLink label="Pick a picture" accept="image/*" onFile={onFile} />
    </p>
  );
}
