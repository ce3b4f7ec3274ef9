import { grouped, readBoardParameter, type SharedBoard } from "@gridwright/browser";
import { LIMITS, PuzzleError, type Reading, type ReadOptions } from "@gridwright/core";
import { hasBoard, type Route, readRoute, type Source } from "../route.ts";
import { run } from "../work/run.ts";

/** A board from a link, or from a paste along with how that was read. */
export type OpenedBoard = SharedBoard & Partial<Reading>;

function refuseOver(limit: number, amount: number, unit: string): void {
  if (amount > limit)
    throw new PuzzleError(
      "too-large",
      `That file has ${grouped(amount)} ${unit}; the limit is ${grouped(limit)}.`,
    );
}

/** A browser learns a picture's size from its header, without decoding it. */
function pixelsIn(picture: File): Promise<number> {
  const image = new Image();
  image.src = URL.createObjectURL(picture);
  return new Promise<number>((resolve, reject) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = () =>
      reject(new Error("That picture cannot be opened. Try a PNG, JPEG or WebP file."));
  }).finally(() => URL.revokeObjectURL(image.src));
}

async function readSource(source: Source, signal: AbortSignal, options: ReadOptions) {
  if (typeof source === "string") {
    const ownLink = readRoute(source.trim().match(/^\S*(#\S+)$/)?.[1] ?? "");
    return hasBoard(ownLink) ? readBoard(ownLink, signal) : run("read", [source, options], signal);
  }
  refuseOver(LIMITS.imageBytes, source.size, "bytes");
  if (!source.type.startsWith("image/")) return run("readFile", [source, options], signal);
  refuseOver(LIMITS.imagePixels, await pixelsIn(source), "pixels");
  return run("readPicture", [source], signal);
}

/** The board that a route holds, in any form. One from a `b` link has yet to be checked. */
export async function readBoard(
  { board, puzzle = "", position, source }: Route,
  signal: AbortSignal,
  options: ReadOptions = {},
): Promise<OpenedBoard> {
  if (source !== undefined) return readSource(source, signal, options);
  if (board !== undefined) return readBoardParameter(board);
  return run("readTextLink", [puzzle, position], signal);
}
