/** Logs a failure as one structured line. Only the error goes in: never a request or a message. */
export function report(message: string, gameId: string | undefined, error: unknown): void {
  console.error({ message, gameId, error: error instanceof Error ? error.stack : String(error) });
}
