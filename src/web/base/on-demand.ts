// For modules that few visitors need, and that the first download therefore leaves out.
import { importAfterFailure } from "./import-again.ts";

/** The function that this returns starts the download when first called, and tries until it works. */
export function importOnce<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let download: Promise<Module> | undefined;
  return () => {
    download ??= load().catch((error) => importAfterFailure(error, load));
    return download;
  };
}
