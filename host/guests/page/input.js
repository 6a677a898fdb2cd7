// Turns touch, mouse and keys on the board into messages. The host decides what they mean.
import { cellBeside, cellButtons } from "./board.js";
import { byId, setText } from "./dom.js";

/** @type {Record<string, { name: string, way: Point }>} */
const arrows = {
  ArrowLeft: { name: "left", way: [-1, 0] },
  ArrowRight: { name: "right", way: [1, 0] },
  ArrowUp: { name: "up", way: [0, -1] },
  ArrowDown: { name: "down", way: [0, 1] },
};

/** @param {EventTarget | null} target */
const cellOf = (target) => cellButtons().findIndex((button) => button === target);

/** @param {number} cell */
const nameOf = (cell) => (cell < 0 ? "" : cellButtons()[cell].dataset.name);

/** @param {Send} send @param {() => string[]} keys Those that the game has a use for. */
function listenToPointer(send, keys) {
  const swipeDistance = 30;
  const longPress = 550;
  const cells = byId("cells");
  let pressed = { x: 0, y: 0, cell: -1, isSpent: false, timer: 0 };
  const secondary = () => {
    if (!pressed.isSpent && pressed.cell >= 0) send({ type: "click", name: nameOf(pressed.cell), secondary: true });
    pressed.isSpent = true;
  };
  cells.onpointerdown = (event) => {
    const timer = event.pointerType === "mouse" ? 0 : window.setTimeout(secondary, longPress);
    pressed = { x: event.clientX, y: event.clientY, cell: cellOf(event.target), isSpent: false, timer };
  };
  cells.onpointercancel = () => clearTimeout(pressed.timer);
  cells.oncontextmenu = (event) => {
    event.preventDefault();
    secondary();
  };
  cells.onpointerup = (event) => {
    clearTimeout(pressed.timer);
    const [right, down] = [event.clientX - pressed.x, event.clientY - pressed.y];
    if (Math.hypot(right, down) < swipeDistance) return;
    const key = Math.abs(right) > Math.abs(down) ? (right < 0 ? "left" : "right") : (down < 0 ? "up" : "down");
    const dropped = cellOf(document.elementFromPoint(event.clientX, event.clientY));
    const isDrag = pressed.cell >= 0 && dropped >= 0 && dropped !== pressed.cell;
    pressed.isSpent = keys().includes(key) || isDrag;
    if (keys().includes(key)) send({ type: "key", key });
    else if (isDrag) [pressed.cell, dropped].forEach((cell) => send({ type: "click", name: nameOf(cell) }));
  };
  cells.onclick = (event) => {
    const isByKey = event.detail === 0;
    if (cellOf(event.target) >= 0 && (isByKey || !pressed.isSpent)) send({ type: "click", name: nameOf(cellOf(event.target)) });
  };
}

/**
 * Only the last of a quick run of cells is told, to keep within the limit on messages.
 * @param {Link["mention"]} mention
 */
function listenToPointing(mention) {
  let timer = 0;
  /** @param {PointerEvent} event */
  const point = (event) => {
    const cell = event.type === "pointerleave" ? -1 : cellOf(event.target);
    if (cell >= 0 || event.pointerType === "mouse") setText("tip", cell < 0 ? "" : cellButtons()[cell].dataset.tip || "");
    if (event.pointerType !== "mouse") return;
    clearTimeout(timer);
    timer = window.setTimeout(() => mention({ type: "point", name: nameOf(cell) }), 60);
  };
  byId("cells").onpointerover = point;
  byId("cells").onpointerleave = point;
}

/** @param {Send} send @param {() => string[]} keys */
function listenToKeys(send, keys) {
  byId("cells").addEventListener("focusin", (event) => {
    for (const button of cellButtons()) button.tabIndex = button === event.target ? 0 : -1;
  });
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || byId("room").hidden || document.querySelector("dialog[open]")) return;
    const arrow = arrows[event.key];
    const key = arrow ? arrow.name : event.key === " " ? "space" : event.key.toLowerCase();
    const cell = cellOf(event.target);
    if (keys().includes(key) && !event.shiftKey) {
      if (!event.repeat) send({ type: "key", key });
    } else if (arrow && cell >= 0) cellButtons()[cellBeside(cell, arrow.way)].focus();
    else if (key === "escape") send({ type: "cancel" });
    else if ((key === "delete" || key === "backspace") && cell >= 0) send({ type: "click", name: nameOf(cell), secondary: true });
    else return;
    event.preventDefault();
  });
}

/** @param {Send} send @param {Link["mention"]} mention @param {() => string[]} keys */
export function listenToBoard(send, mention, keys) {
  listenToPointer(send, keys);
  listenToPointing(mention);
  listenToKeys(send, keys);
}
