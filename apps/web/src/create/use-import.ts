import { type Choice, LIMITS, PuzzleError, type Reading, type ReadOptions } from "@gridwright/core";
import { decodeText } from "@gridwright/core/internal";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { addressOf, go, readRoute } from "../route.ts";
import { isTyping } from "../ui/use-shortcuts.ts";
import { grouped } from "../ui/words.ts";
import { run } from "../work/run.ts";
import { useJob } from "../work/use-job.ts";
import type { Draft } from "./use-draft.ts";

type Source = string | File;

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

async function read(source: Source, options: ReadOptions, signal: AbortSignal): Promise<Reading> {
  if (typeof source === "string") {
    // One of the studio's own links.
    const { puzzle = source, position } = readRoute(source.trim().match(/^\S*(#\S+)$/)?.[1] ?? "");
    return run("read", [puzzle, options, position], signal);
  }
  refuseOver(LIMITS.imageBytes, source.size, "bytes");
  if (!source.type.startsWith("image/"))
    return read(decodeText(new Uint8Array(await source.arrayBuffer())), options, signal);
  refuseOver(LIMITS.imagePixels, await pixelsIn(source), "pixels");
  return run("readPicture", [source], signal);
}

/** Reads text, files and screenshots into the editor, wherever on the page they are pasted or dropped. */
export function useImport(onRead: (draft: Draft) => void) {
  const job = useJob();
  const { start } = job;
  const [latest, setLatest] = useState<{ source: Source; reading?: Reading }>({ source: "" });
  const open = useCallback(
    (source: Source, options: ReadOptions = {}) => {
      setLatest({ source });
      start(async (signal) => {
        const reading = await read(source, options, signal);
        const { puzzle, position } = reading;
        if (puzzle.kind === "colouring") return go(addressOf("watch", puzzle));
        setLatest({ source, reading });
        onRead({ puzzle, position });
      });
    },
    [start, onRead],
  );
  useLayoutEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null) => {
      // A spreadsheet copies its cells as a picture too, and the text is the surer of the two.
      const text = data?.getData("text/plain") ?? "";
      const source = text.trim().includes("\n") ? text : (data?.files[0] ?? text);
      if (!source || (typeof source === "string" && isTyping(event))) return;
      event.preventDefault();
      open(source);
    };
    addEventListener("paste", (event) => take(event, event.clipboardData), listening);
    addEventListener("drop", (event) => take(event, event.dataTransfer), listening);
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [open]);

  const choices: readonly Choice[] =
    (job.problem instanceof PuzzleError ? job.problem.choices : latest.reading?.alternatives) ?? [];
  return {
    job,
    open,
    reading: latest.reading,
    choices,
    choose: ({ options }: Choice) => open(latest.source, options),
  };
}

export type Import = ReturnType<typeof useImport>;
