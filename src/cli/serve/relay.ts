import {
  Agent,
  type ClientRequest,
  type IncomingMessage,
  ServerResponse,
  STATUS_CODES,
  request as send,
} from "node:http";
import { Socket } from "node:net";
import { createGzip } from "node:zlib";
import { type ErrorCode, type Problem, STATUS_OF_CODE } from "../../protocol/errors.ts";
import { LICHESS_PATH } from "../../protocol/lichess.ts";

const LOOPBACK = "127.0.0.1";
/** Hop-by-hop headers, and those with which a client could forge its address or steer Miniflare. */
const NOT_FOR_WORKER = /^(connection|keep-alive|upgrade|expect|cf-connecting-ip|mf-.*)$/i;
const NOT_FOR_CLIENT = /^(connection|keep-alive|transfer-encoding)$/i;
const COMPRESSED = ["Content-Encoding", "gzip", "Vary", "Accept-Encoding"];
/** workerd may hang up rather than skip an unread body, so a big one gets its own connection. */
const BIG_BODY_BYTES = 16 * 1024;
const LINGER_MS = 5000;

// workerd hangs up after 5 idle seconds. Doing so first means that no request races with that.
const pool = new Agent({ keepAlive: true, timeout: 2000 });

/** Where the Worker listens, and how to tell it who is asking. */
export interface Upstream {
  readonly port: number;
  visitorOf(request: IncomingMessage): string;
}

type Done = (error?: Error | null) => void;

/**
 * A socket that goes on reading after a write fails. workerd hangs up once it has refused a big
 * body, and a plain socket would fail on its next write and drop the refusal unread.
 */
class UploadSocket extends Socket {
  override _write(chunk: Buffer, encoding: BufferEncoding, done: Done): void {
    super._write(chunk, encoding, () => done());
  }

  override _writev(chunks: { chunk: Buffer; encoding: BufferEncoding }[], done: Done): void {
    super._writev?.(chunks, () => done());
  }
}

/** Passes a request to the Worker, and its answer back as it comes. */
export function relayRequest(
  { port, visitorOf }: Upstream,
  request: IncomingMessage,
  response: ServerResponse,
  moreHeaders: readonly string[] = [],
): ClientRequest | undefined {
  const url = urlOf(request);
  if (url === undefined) {
    refuse(response, "invalid-request", "The request's path or Host header is not valid.");
    return undefined;
  }
  const mayBeBig =
    "transfer-encoding" in request.headers ||
    Number(request.headers["content-length"]) > BIG_BODY_BYTES;
  const relayed = send({
    ...(mayBeBig
      ? { createConnection: () => new UploadSocket().connect(port, LOOPBACK) }
      : { agent: pool, host: LOOPBACK, port }),
    method: request.method,
    path: url,
    headers: [
      ...without(NOT_FOR_WORKER, request.rawHeaders),
      ...["CF-Connecting-IP", visitorOf(request)],
      ...moreHeaders,
    ],
  });

  relayed.on("response", (answer) => {
    const headers = without(NOT_FOR_CLIENT, answer.rawHeaders);
    answer.on("error", () => response.destroy());
    if (isWorthCompressing(request, answer)) {
      response.writeHead(200, [...without(/^content-length$/i, headers), ...COMPRESSED]);
      answer.pipe(createGzip()).pipe(response);
      return;
    }
    response.writeHead(answer.statusCode ?? 500, headers);
    // A stream may be silent for a long time before its first chunk.
    if (!answer.headers["content-length"]) response.flushHeaders();
    answer.pipe(response);
  });
  relayed.on("error", () => {
    if (response.headersSent) return;
    refuse(response, "unavailable", "The server could not answer. Try again in a moment.");
  });
  response.on("close", () => {
    if (response.writableFinished && request.readableEnded) return;
    request.unpipe(relayed);
    relayed.destroy();
    discardBody(request);
  });
  // The Worker can refuse a body by its length, before any of it has come.
  if (mayBeBig) relayed.flushHeaders();
  return request.pipe(relayed);
}

/** Scripts and styles, which shrink to a third. On Cloudflare, the network does this. */
function isWorthCompressing(request: IncomingMessage, answer: IncomingMessage): boolean {
  return (
    answer.statusCode === 200 &&
    /\/(javascript|css)\b/.test(answer.headers["content-type"] ?? "") &&
    /\bgzip *(,|$)/.test(request.headers["accept-encoding"] ?? "")
  );
}

/** Some clients read an early answer only after sending their whole body, so allow time for that. */
function discardBody(request: IncomingMessage): void {
  const { socket } = request.resume();
  setTimeout(() => request.complete || socket.destroy(), LINGER_MS).unref();
}

/** Passes a WebSocket handshake to the Worker. If it is accepted, joins the two connections. */
export function relayUpgrade(upstream: Upstream, request: IncomingMessage, head: Buffer): void {
  const client = request.socket;
  client.on("error", () => client.destroy());
  // Node makes no response object for an upgrade, and a refused one needs its answer.
  const response = new ServerResponse(request);
  response.shouldKeepAlive = false;
  response.assignSocket(client);
  response.on("finish", () => client.destroySoon());

  const upgrade = ["Connection", "Upgrade", "Upgrade", request.headers.upgrade ?? ""];
  relayRequest(upstream, request, response, upgrade)?.on(
    "upgrade",
    (answer, worker, workerHead) => {
      response.writeHead(101, answer.rawHeaders).flushHeaders();
      response.detachSocket(client);
      client.write(workerHead);
      worker.setTimeout(0).setNoDelay().write(head);
      worker.on("error", () => client.destroy());
      client.on("close", () => worker.destroy());
      worker.on("close", () => client.destroySoon());
      client.pipe(worker).pipe(client);
    },
  );
}

/** The whole URL, as the client sees it. A proxy that ends TLS says so in `X-Forwarded-Proto`. */
function urlOf({ url = "", headers }: IncomingMessage): string | undefined {
  const scheme = headers["x-forwarded-proto"] === "https" ? "https" : "http";
  const { host = "" } = headers;
  const whole = `${scheme}://${host}${url}`;
  return /^[\w.:[\]-]+$/.test(host) && url.startsWith("/") && URL.canParse(whole)
    ? whole
    : undefined;
}

/** Filters one of Node's flat lists of names and values. */
function without(names: RegExp, rawHeaders: readonly string[]): string[] {
  return rawHeaders.filter((_, index) => !names.test(rawHeaders[index - (index % 2)] ?? ""));
}

function refuse(response: ServerResponse, code: ErrorCode, detail: string): void {
  const status = STATUS_OF_CODE[code];
  const title = STATUS_CODES[status] ?? code;
  const isLichess = LICHESS_PATH.test(response.req.url ?? "");
  response.writeHead(status, {
    "Content-Type": isLichess ? "application/json" : "application/problem+json",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    // These say nothing that ALLOWED_ORIGINS should keep from a site.
    "Access-Control-Allow-Origin": "*",
    ...(status === 503 && { "Retry-After": "1", "Access-Control-Expose-Headers": "Retry-After" }),
  });
  const problem: Problem = { type: "about:blank", title, status, code, detail };
  response.end(JSON.stringify(isLichess ? { error: detail } : problem));
}
