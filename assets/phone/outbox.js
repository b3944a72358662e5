// The player's latest request, kept until the host has answered it. The host acts on an id only once.

import { load, store } from "./storage.js";

const WORDS = {
  move: (label) => ({
    waiting: `“${label}” is waiting to reach the host.`,
    failed: `Your move “${label}” was not made.`,
    unsure: `Your move “${label}” may not have been made. Check the table.`,
  }),
  undo: () => ({
    waiting: "“Undo” is waiting to reach the host.",
    failed: "Your move was not taken back.",
    unsure: "Your move may not have been taken back. Check the table.",
  }),
  sit: () => ({
    waiting: "Your request for a seat is waiting to reach the host.",
    failed: "You did not get a seat.",
  }),
  withdraw: () => ({
    waiting: "“Stop asking” is waiting to reach the host.",
    failed: "Your request was not withdrawn.",
  }),
  stand: () => ({
    waiting: "Your request to leave the seat is waiting to reach the host.",
    failed: "You did not leave the seat.",
  }),
};

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Outbox {
  #entry = null;
  #table = null;
  #session = null;
  #sent = false;
  #send;
  #showNotice;

  constructor(send, showNotice) {
    this.#send = send;
    this.#showNotice = showNotice;
  }

  /** What to say of the request that is unanswered, if there is one. */
  get waiting() {
    return this.#entry?.words.waiting;
  }

  /** A choice that can be changed gives way to a later one. Any other request has to be answered. */
  add(request, { label, changeable = false } = {}) {
    const words = WORDS[request.type](label);
    const earlier = this.#entry;
    if (earlier && JSON.stringify(earlier.request) === JSON.stringify(request)) return;
    if (earlier && !(earlier.changeable && changeable)) {
      this.#showNotice(`${words.failed} The host has not answered your earlier request yet.`);
      return;
    }
    this.#keep({ id: newId(), request, words, changeable });
    this.#flush();
  }

  /** With every update. The first after a reload finds what the page left unanswered. */
  receive({ session, receipt }, table) {
    if (table !== this.#table) {
      this.#table = table;
      this.#keep(this.#entry ?? JSON.parse(load(`unanswered-${table}`)));
    }
    this.#session = session;
    if (receipt && receipt.id === this.#entry?.id) this.#settle(receipt);
    else if (!this.#sent) this.#flush();
  }

  disconnect() {
    this.#session = null;
    this.#sent = false;
  }

  #flush() {
    const entry = this.#entry;
    if (!entry || !this.#session) return;
    this.#keep({ firstSentIn: this.#session, ...entry });
    this.#send({ ...entry.request, id: entry.id });
    this.#sent = true;
  }

  #settle({ refusal }) {
    const { words, firstSentIn } = this.#entry;
    this.#keep(null);
    if (!refusal) return;
    // A host that has restarted no longer knows whether the first copy came.
    const unsure = firstSentIn !== this.#session && words.unsure;
    this.#showNotice(unsure || `${words.failed} ${refusal}`);
  }

  #keep(entry) {
    this.#entry = entry;
    store(`unanswered-${this.#table}`, entry && JSON.stringify(entry));
  }
}
