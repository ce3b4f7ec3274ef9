const SIGNATURES = /^(?:\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|GIF8[79]a)/s;

/** PNG, JPEG, WebP or GIF, by the first bytes. No other kind of file reaches the decoder. */
export function isImage(bytes: Uint8Array): boolean {
  return SIGNATURES.test(String.fromCharCode(...bytes.subarray(0, 12)));
}
