/**
 * WebAssembly as text in a script, so that no loader, bundler or server needs setting up.
 *
 * Base64 would hide the repeats from gzip, and cost a third more to download. So here each byte is
 * written by itself, as its rank by frequency: one printable character for the commonest, and two
 * for the rest. The text starts with the 256 bytes in the order of their ranks.
 */
const FIRST = "#".charCodeAt(0);
const CHARACTERS = 92;
const SHORT = 90;

function spell(rank: number): string {
  const rest = rank - SHORT;
  const digits = rest < 0 ? [rank] : [SHORT + Math.floor(rest / CHARACTERS), rest % CHARACTERS];
  return String.fromCharCode(...digits.map((digit) => FIRST + digit));
}

export function toText(code: Uint8Array): string {
  const tallies = Array.from({ length: 256 }, (_, byte) => ({ byte, count: 0 }));
  for (const byte of code) (tallies[byte] as { count: number }).count++;
  const order = tallies.sort((a, b) => b.count - a.count).map(({ byte }) => byte);
  const spellings = order.map((_, byte) => spell(order.indexOf(byte)));
  return [...order.map(spell), ...Array.from(code, (byte) => spellings[byte])].join("");
}

export function fromText(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; length++) {
    let rank = text.charCodeAt(at++) - FIRST;
    if (rank >= SHORT) rank = SHORT + (rank - SHORT) * CHARACTERS + text.charCodeAt(at++) - FIRST;
    bytes[length] = length < 256 ? rank : (bytes[rank] as number);
  }
  return bytes.subarray(256, length);
}
