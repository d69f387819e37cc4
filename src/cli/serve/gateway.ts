// The port that clients use. Miniflare's own would let them pick their address with a header, and
// would show them its debug routes and stack traces.
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { IMPORT_LIMITS } from "../../protocol/import-limits.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { type Failure, failure, messageOf } from "../command.ts";
import { relayRequest, relayUpgrade, type Upstream } from "./relay.ts";

/** How long answers in progress get when the server stops. */
const DRAIN_MS = 1000;
/** The longest number takes 60 kB of a URL in Persian digits. workerd takes 128 KiB. */
const LONGEST_HEAD_BYTES = 100_000;

export interface Gateway {
  readonly url: string;
  close(): Promise<void>;
}

export async function openGateway(
  host: string,
  port: number,
  upstream: Upstream,
): Promise<Result<Gateway, Failure>> {
  const options = {
    maxHeaderSize: LONGEST_HEAD_BYTES,
    // TCP keep-alive closes the sockets of clients that lost their network.
    keepAlive: true,
    keepAliveInitialDelay: 60_000,
    // Some HTTP clients offer HTTP/2 with every request. Those are plain requests, with bodies.
    shouldUpgradeCallback: ({ method, headers }: IncomingMessage) =>
      method === "GET" && headers.upgrade?.toLowerCase() === "websocket",
  };
  const server = createServer(options);
  server.on("request", (request, response) => relayRequest(upstream, request, response));
  server.on("checkContinue", (request, response) => {
    // No route takes more, so the client hears the refusal without having sent anything.
    const isTooLarge = Number(request.headers["content-length"]) > IMPORT_LIMITS.requestBytes;
    if (!isTooLarge) response.writeContinue();
    server.emit("request", request, response);
  });
  server.on("upgrade", (request, _socket, head) => relayUpgrade(upstream, request, head));
  try {
    await once(server.listen({ host, port, backlog: 4096 }), "listening");
  } catch (error) {
    return failure(explainListenError(error as NodeJS.ErrnoException, host, port));
  }
  // Running out of file handles costs one connection, not the server.
  server.on("error", (error) => console.error(`rookery: ${error.message}`));

  const { port: boundPort } = server.address() as AddressInfo;
  return ok({
    url: `http://${host.includes(":") ? `[${host}]` : host}:${boundPort}`,
    close: () =>
      new Promise((resolve) => {
        // WebSockets do not close by themselves. They end when the Worker stops.
        server.close(() => resolve());
        setTimeout(() => {
          server.closeAllConnections();
          resolve();
        }, DRAIN_MS).unref();
      }),
  });
}

function explainListenError(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use on ${host}. Choose another with --port.`;
    case "EACCES":
      return `You may not listen on port ${port}. Choose another with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `${host} is not an address of this machine. Choose another with --host.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${messageOf(error)}`;
  }
}
