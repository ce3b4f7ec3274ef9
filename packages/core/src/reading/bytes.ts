// Tells pictures from text, and turns bytes into text.
declare class TextDecoder {
  constructor(label: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
}

const PICTURE = /^(?:\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|GIF8[79]a)/s;
/** Enough for a zero byte to show in UTF-16 that has no byte-order mark and opens with emoji. */
const SAMPLE_BYTES = 256;
const UTF8_MARK = [0xef, 0xbb, 0xbf].join();
/** Windows-1252 from 0x80 to 0x9f. Some Node releases decode that label as Latin-1. */
const WINDOWS_SIGNS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** PNG, JPEG, WebP or GIF, by the first bytes. */
export function isImage(bytes: Uint8Array): boolean {
  return PICTURE.test(String.fromCharCode(...bytes.subarray(0, 12)));
}

function utf16Label(sample: Uint8Array): string | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return "utf-16le";
  if (sample[0] === 0xfe && sample[1] === 0xff) return "utf-16be";
  const zerosAt = (parity: number) =>
    sample.subarray(0, SAMPLE_BYTES).filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (Math.max(zerosAt(0), zerosAt(1)) < 2) return undefined;
  return zerosAt(1) > zerosAt(0) ? "utf-16le" : "utf-16be";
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
function decodeLines(bytes: Uint8Array, utf8: TextDecoder): string {
  try {
    return utf8.decode(bytes);
  } catch {
    const middle = bytes.indexOf(0x0a, bytes.length >> 1) + 1;
    const cut = middle > 0 && middle < bytes.length ? middle : bytes.lastIndexOf(0x0a, -2) + 1;
    if (cut > 0)
      return decodeLines(bytes.subarray(0, cut), utf8) + decodeLines(bytes.subarray(cut), utf8);
    const characterOf = (byte: number) => WINDOWS_SIGNS[byte - 0x80] ?? String.fromCharCode(byte);
    return Array.from(bytes, characterOf).join("");
  }
}

/** Turns bytes into text as they arrive: UTF-8, UTF-16 or Windows-1252, less any byte-order mark. */
export function createDecoder(): { push(bytes: Uint8Array): string; end(): string } {
  const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  let utf16: TextDecoder | undefined;
  let isStarted = false;
  let held: number[] = [];

  function decode(chunk: Uint8Array, isLast: boolean): string {
    let bytes = new Uint8Array(held.length + chunk.length);
    bytes.set(held);
    bytes.set(chunk, held.length);
    if (!isStarted) {
      // A whole line of plain text is sample enough, so that typed input is answered at once.
      const isPlainLine = bytes.length > 4 && bytes.at(-1) === 0x0a && !bytes.includes(0);
      isStarted = bytes.length >= SAMPLE_BYTES || isLast || isPlainLine;
      const label = isStarted && utf16Label(bytes);
      if (label) utf16 = new TextDecoder(label);
      if (isStarted && bytes.subarray(0, 3).join() === UTF8_MARK) bytes = bytes.subarray(3);
    }
    const length = !isStarted ? 0 : isLast || utf16 ? bytes.length : wholeLength(bytes);
    held = [...bytes.subarray(length)];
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
