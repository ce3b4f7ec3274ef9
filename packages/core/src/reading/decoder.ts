interface Decoding {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}
declare const TextDecoder: new (
  label: string,
  options?: { fatal?: boolean; ignoreBOM?: boolean },
) => Decoding;

interface Decoder {
  push(bytes: Uint8Array): string;
  end(): string;
}

/** Enough for a zero byte to show in UTF-16 that has no byte-order mark and opens with emoji. */
const SAMPLE_BYTES = 256;
/** Windows-1252 from 0x80 to 0x9f. Some Node releases decode that label as Latin-1. */
const WINDOWS_SIGNS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const bytes = new Uint8Array(first.length + second.length);
  bytes.set(first);
  bytes.set(second, first.length);
  return bytes;
}

function utf16Label(sample: Uint8Array): string | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return "utf-16le";
  if (sample[0] === 0xfe && sample[1] === 0xff) return "utf-16be";
  const zeros = [0, 0];
  sample.subarray(0, SAMPLE_BYTES).forEach((byte, index) => {
    if (byte === 0) zeros[index % 2]++;
  });
  if (Math.max(...zeros) < 2) return undefined;
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

/** The length without a UTF-8 character that the end of the bytes cuts short. */
function wholeLength(bytes: Uint8Array): number {
  for (let back = 1; back <= Math.min(3, bytes.length); back++) {
    const byte = bytes[bytes.length - back];
    if (byte < 0x80) break;
    const needed = byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : 2;
    if (byte >= 0xc0) return needed > back ? bytes.length - back : bytes.length;
  }
  return bytes.length;
}

/** UTF-8, with Windows-1252 for each line that is not. */
function decodeLines(bytes: Uint8Array, utf8: Decoding): string {
  try {
    return utf8.decode(bytes);
  } catch {
    const middle = bytes.indexOf(0x0a, bytes.length >> 1) + 1;
    const cut = middle > 0 && middle < bytes.length ? middle : bytes.lastIndexOf(0x0a, -2) + 1;
    if (cut > 0) {
      return decodeLines(bytes.subarray(0, cut), utf8) + decodeLines(bytes.subarray(cut), utf8);
    }
    return Array.from(
      bytes,
      (byte) => WINDOWS_SIGNS[byte - 0x80] ?? String.fromCharCode(byte),
    ).join("");
  }
}

/** Turns bytes into text as they arrive: UTF-8, UTF-16 or Windows-1252, less any byte-order mark. */
export function createDecoder(): Decoder {
  const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  let utf16: Decoding | undefined;
  let isStarted = false;
  let held: Uint8Array = new Uint8Array();

  function decode(chunk: Uint8Array, isLast: boolean): string {
    let bytes = joined(held, chunk);
    if (!isStarted) {
      // A whole line of plain text is sample enough, so that typed input is answered at once.
      const isPlainLine = bytes.length > 4 && bytes.at(-1) === 0x0a && !bytes.includes(0);
      if (bytes.length < SAMPLE_BYTES && !isLast && !isPlainLine) {
        held = Uint8Array.from(bytes);
        return "";
      }
      isStarted = true;
      const label = utf16Label(bytes);
      if (label) utf16 = new TextDecoder(label);
      else if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf)
        bytes = bytes.subarray(3);
    }
    const length = isLast || utf16 ? bytes.length : wholeLength(bytes);
    held = Uint8Array.from(bytes.subarray(length));
    return (
      utf16?.decode(bytes, { stream: !isLast }) ?? decodeLines(bytes.subarray(0, length), utf8)
    );
  }

  return { push: (bytes) => decode(bytes, false), end: () => decode(new Uint8Array(), true) };
}

export function decodeText(bytes: Uint8Array): string {
  const decoder = createDecoder();
  return decoder.push(bytes) + decoder.end();
}
