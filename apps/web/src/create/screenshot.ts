import type { Reading } from "@gridwright/core";

export async function readPicture(_picture: Blob): Promise<Reading> {
  throw new Error("Screenshots cannot be read yet.");
}
