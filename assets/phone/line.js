// The WebSocket to the host. It comes back by itself, and asks for the same seat.

import { recallSeat, rememberSeat } from "./memory.js";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
const PATIENCE_MS = 5000;
const PING_MS = 15000;

export class Line {
  #socket = null;
  #table = null;
  #timer = 0;
  #retry = FIRST_RETRY_MS;
  #onBulletin;
  #onLost;

  constructor(onBulletin, onLost) {
    this.#onBulletin = onBulletin;
    this.#onLost = onLost;
    // A socket can die unnoticed while the phone sleeps.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      if (this.#socket) this.send({ type: "ping" });
      else this.dial();
    });
  }

  dial() {
    this.#drop();
    const address = new URL("socket", location.href);
    address.protocol = "ws:";
    this.#socket = new WebSocket(address);
    this.#socket.onmessage = ({ data }) => this.#greet(JSON.parse(data));
    this.#socket.onclose = () => this.#lose();
    this.#later(() => this.#lose(), PATIENCE_MS);
  }

  /** The host answers every request, so silence means that the line is dead. */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(request));
    this.#later(() => this.#lose(), PATIENCE_MS);
  }

  #greet({ table }) {
    this.#table = table;
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.send({ type: "hello", ...recallSeat(table) });
  }

  #hear(bulletin) {
    this.#retry = FIRST_RETRY_MS;
    this.#later(() => this.send({ type: "ping" }), PING_MS);
    rememberSeat(this.#table, bulletin);
    this.#onBulletin(bulletin, this.#table);
  }

  #lose() {
    this.#drop();
    this.#later(() => document.hidden || this.dial(), this.#retry);
    this.#retry = Math.min(2 * this.#retry, SLOWEST_RETRY_MS);
    this.#onLost();
  }

  #drop() {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #later(action, milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
