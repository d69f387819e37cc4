// The platform's WebSockets, for the stand-in. A message arrives at once and in order.

/** One end of a socket. */
class End {
  readyState = WebSocket.OPEN;
  /** Everything that this end has sent, oldest first. */
  sent = [];
  onmessage = null;
  onclose = null;
  #attachment = "null";

  accept() {}

  send(text) {
    if (this.readyState !== WebSocket.OPEN) throw new TypeError("The socket is closed.");
    this.sent.push(text);
    this.peer.onmessage?.(text);
  }

  close() {
    if (this.readyState !== WebSocket.OPEN) return;
    this.readyState = this.peer.readyState = WebSocket.CLOSED;
    this.peer.onclose?.();
  }

  serializeAttachment(value) {
    this.#attachment = JSON.stringify(value);
  }

  deserializeAttachment() {
    return JSON.parse(this.#attachment);
  }
}

globalThis.WebSocketPair = class {
  constructor() {
    [this[0], this[1]] = [new End(), new End()];
    [this[0].peer, this[1].peer] = [this[1], this[0]];
  }
};

globalThis.WebSocketRequestResponsePair = class {};

// Node refuses the status of a handshake.
globalThis.Response = new Proxy(Response, {
  construct(Native, [body, init]) {
    if (init?.status !== 101) return new Native(body, init);
    return Object.defineProperties(new Native(null, { headers: init.headers }), {
      status: { value: 101 },
      webSocket: { value: init.webSocket },
    });
  },
});

/** An object's sockets, which outlive its stay in memory. `call` wakes it for what they bring. */
export class Sockets {
  #accepted = [];

  constructor(call) {
    this.call = call;
  }

  /** Their part of a `DurableObjectState`. */
  state = {
    acceptWebSocket: (socket) => {
      this.#accepted.push(socket);
      socket.onmessage = (text) => this.call("webSocketMessage", [socket, text]);
      socket.onclose = () => this.call("webSocketClose", [socket]);
    },
    getWebSockets: () => {
      this.#accepted = this.#accepted.filter(({ readyState }) => readyState === WebSocket.OPEN);
      return [...this.#accepted];
    },
    setWebSocketAutoResponse() {},
    getWebSocketAutoResponseTimestamp: () => null,
  };

  closeAll() {
    for (const socket of this.#accepted) socket.close();
  }
}
