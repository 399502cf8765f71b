/** The straightened picture with its doubtful cells, and a close-up of the selected cell. */
import type { Pixels } from "ninefold/picture";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

function Straightened({ pixels }: { pixels: Pixels }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = new ImageData(new Uint8ClampedArray(pixels.data), pixels.width);
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [pixels]);
  return <canvas ref={canvas} width={pixels.width} height={pixels.height} />;
}

const placeOf = (cell: number) => ({ "--row": Math.floor(cell / 9), "--column": cell % 9 });

export function Compare(props: {
  pixels: Pixels;
  doubts: number[];
  selected: number;
  onSelect: (cell: number) => void;
  /** These go beneath the close-up. */
  children: ComponentChildren;
}) {
  const { pixels, doubts, selected, onSelect, children } = props;
  return (
    <div class="compare">
      <div class="whole" role="img" aria-label="The picture, straightened">
        <Straightened pixels={pixels} />
        {Array.from({ length: 81 }, (_, cell) => (
          <span
            key={cell}
            class={cell === selected ? "selected" : doubts.includes(cell) ? "doubt" : undefined}
            style={placeOf(cell)}
            onClick={() => onSelect(cell)}
          />
        ))}
      </div>
      <div class="magnified" role="img" aria-label="The selected cell" style={placeOf(selected)}>
        <Straightened pixels={pixels} />
      </div>
      {children}
    </div>
  );
}
