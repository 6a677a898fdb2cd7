// Keeps a WebSocket to the table open. Phones sleep and networks drop, so coming back is the usual case.

const version = 1;
const secret = location.hash.slice(1);
const tokenKey = `parlor:${secret}`;
const betweenPings = 20000;
const timeToAnswer = 6000;

export const darkness = matchMedia("(prefers-color-scheme: dark)");

/**
 * A browser may refuse to store anything.
 * @param {() => string | null | void} use
 */
export function withStorage(use) {
  try {
    return use() || "";
  } catch (refused) {
    return "";
  }
}

/**
 * @param {(parts: Parts) => void} hear
 * @param {(trouble: string) => void} tell Gets "" once all is well again.
 * @returns {Send}
 */
export function connect(hear, tell) {
  /** @type {WebSocket | undefined} */
  let socket;
  let token = withStorage(() => sessionStorage.getItem(tokenKey));
  let failures = 0;
  let timer = 0;
  let isFinal = false;

  /** @param {() => void} action @param {number} delay */
  const after = (action, delay) => {
    clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  };

  /** @param {string} [reason] */
  const giveUp = (reason) => {
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
    clearTimeout(timer);
    tell(isFinal ? `${reason}.` : reason ? `${reason}. Reconnecting…` : "Reconnecting…");
    if (!isFinal) after(open, reason ? 2000 : Math.min(100 * 2 ** failures++, 2000));
  };

  const ping = () => {
    if (!socket || socket.readyState !== WebSocket.OPEN) return;
    socket.send("ping");
    after(giveUp, timeToAnswer);
  };

  /** @param {Parts} parts */
  const receive = (parts) => {
    if (parts.refusal) {
      isFinal = parts.refusal.final;
      giveUp(parts.refusal.reason);
      return;
    }
    failures = 0;
    after(ping, betweenPings);
    if (parts.you && parts.you.token !== token) {
      token = parts.you.token;
      if (token) withStorage(() => [sessionStorage, localStorage].forEach((storage) => storage.setItem(tokenKey, token)));
    }
    tell("");
    hear(parts);
  };

  function open() {
    const opening = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
    socket = opening;
    after(giveUp, timeToAnswer);
    opening.onopen = () => {
      opening.send(secret);
      const spare = withStorage(() => localStorage.getItem(tokenKey));
      opening.send(JSON.stringify({ type: "hello", version, token, spare, dark: darkness.matches }));
    };
    opening.onmessage = (event) => receive(JSON.parse(event.data));
    opening.onclose = () => giveUp();
  }

  document.addEventListener("visibilitychange", () => document.hidden || ping());
  window.addEventListener("online", ping);
  window.addEventListener("hashchange", () => location.reload());
  open();
  return (message) => {
    if (socket && socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };
}
