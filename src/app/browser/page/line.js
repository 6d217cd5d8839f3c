// The line of os/browser.h: a WebSocket to the host that served the page. It behaves as UDP would: what
// cannot be sent now is lost, and the game's own protocol sees to the rest.
const RETRY_MS = 1000;
const MOST_UNSENT = 16384; // Bytes.
const MOST_WAITING = 4096; // Messages.

export class Line {
  constructor(hasBay) {
    this.hasBay = hasBay;
    this.onMessage = () => {};
    this.socket = null;
    this.waiting = [];
    this.retryAt = 0;
  }

  open() {
    this.retryAt = 0;
    return this.hasBay;
  }

  close() {
    if (this.socket) {
      this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = null;
    this.waiting = [];
  }

  connect(first) {
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.retryAt = performance.now() + RETRY_MS;
    this.socket = new WebSocket(address);
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = (event) => event.target.send(first);
    this.socket.onmessage = (event) => {
      if (this.waiting.length < MOST_WAITING) {
        this.waiting.push(new Uint8Array(event.data));
      }
      this.onMessage();
    };
  }

  send(bytes) {
    const state = this.socket ? this.socket.readyState : WebSocket.CLOSED;
    if (state === WebSocket.OPEN && this.socket.bufferedAmount < MOST_UNSENT) {
      this.socket.send(bytes);
    } else if (state >= WebSocket.CLOSING && performance.now() >= this.retryAt) {
      this.connect(bytes);
    }
  }

  receive() {
    return this.waiting.shift();
  }
}
