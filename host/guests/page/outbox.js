// Numbers a person's inputs, and keeps each until the host has acknowledged it. The host takes a number only once, so
// all that is unacknowledged can be sent again after any cut.

const mostKept = 100;
const mostInASecond = 30; // The server allows 50, and a slow link may bunch them up.

export class Outbox {
  constructor() {
    /** @type {{ number: number }[]} */
    this.kept = [];
    this.lastNumber = 0;
    this.lastSent = 0;
    /** @type {number[]} */
    this.sendingTimes = [];
    this.timer = 0;
  }

  get size() {
    return this.kept.length;
  }

  /** @param {Message} message @returns {boolean} Whether there was room for it. */
  add(message) {
    return this.size < mostKept && this.kept.push({ ...message, number: ++this.lastNumber }) > 0;
  }

  /** @param {number} number */
  acknowledge(number) {
    this.kept = this.kept.filter((input) => input.number > number);
  }

  /** Call it for each new connection. */
  rewind() {
    this.lastSent = 0;
  }

  /** @param {WebSocket} socket */
  sendOn(socket) {
    clearTimeout(this.timer);
    if (socket.readyState !== WebSocket.OPEN) return;
    this.sendingTimes = this.sendingTimes.filter((time) => time > performance.now() - 1000);
    for (const input of this.kept.filter(({ number }) => number > this.lastSent)) {
      if (this.sendingTimes.length >= mostInASecond) {
        this.timer = window.setTimeout(() => this.sendOn(socket), 100);
        return;
      }
      socket.send(JSON.stringify(input));
      this.lastSent = input.number;
      this.sendingTimes.push(performance.now());
    }
  }
}
