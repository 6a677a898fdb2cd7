// A guest's page: it shows what the host sends, and tells the host what is clicked.
import { fitBoard, markPlayable, nameCells, showMarks, showSurface } from "./board.js";
import { connect, darkness, withStorage } from "./connection.js";
import { byId, setText } from "./dom.js";
import { listenToBoard } from "./input.js";
import { showChat, showControls, showMore, showPlayers } from "./panels.js";
import { addPicture } from "./pictures.js";
import { showPieces } from "./pieces.js";
import { addSound, playSound } from "./sounds.js";

/**
 * The latest of each part.
 * @type {Parts}
 */
const state = {};
let trouble = "";

const nameBox = /** @type {HTMLInputElement} */ (byId("name"));
const messageBox = /** @type {HTMLInputElement} */ (byId("message"));
const dialog = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));

const sendAsItIs = connect(hear, (text) => {
  trouble = text;
  byId("connection").hidden = !text;
  setText("connection", text);
  showTitle();
});

/** @type {Send} */
const send = (message) => sendAsItIs({ turn: state.position ? state.position.turn : 0, ...message });

function showTitle() {
  const now = trouble.endsWith("Reconnecting…") ? "Reconnecting" : !trouble && state.you && state.you.to_move ? "Your turn" : "";
  document.title = [now, state.game ? state.game.name : "", "Parlor"].filter(Boolean).join(" – ");
}

/** @param {You} you */
function showYou(you) {
  const wasAtDoor = !byId("door").hidden;
  byId("door").hidden = Boolean(you.token);
  byId("room").hidden = !you.token;
  if (!you.token && !wasAtDoor) nameBox.focus();
  document.body.classList.toggle("my-turn", you.to_move);
  const offers = { sit: you.may_sit, undo: you.seat !== null, hint: you.may_hint, resign: you.may_resign, again: you.may_play_again };
  for (const [id, isOffered] of Object.entries(offers)) byId(id).hidden = !isOffered;
  byId("undo").setAttribute("aria-disabled", String(!you.may_undo));
  byId("question").hidden = !you.question;
  setText("question-text", you.question);
  if (you.is_asking) setText("notice", "Asking the others…");
}

/** @param {Position} position */
function showStatus({ news, status, result, spoken, keys, call, won }) {
  setText("call", call.text);
  byId("call").classList.toggle("big", call.big);
  byId("ending").classList.toggle("won", won);
  setText("status", [news, status].filter(Boolean).join(". "));
  setText("spoken", spoken.endsWith(status) && spoken.startsWith(news) && (news || spoken === status) ? "" : spoken);
  byId("ending").hidden = !result;
  setText("result", result);
  byId("board").classList.toggle("swipes", keys.includes("left") || keys.includes("up"));
}

/** @param {ChatLine[]} chat @param {ChatLine[] | undefined} before */
function showTalk(chat, before) {
  showChat(chat);
  const last = chat[chat.length - 1];
  if (!before || !last || JSON.stringify(chat) === JSON.stringify(before) || dialog("chat").open) return;
  setText("notice", last.name ? `${last.name}: ${last.text}` : last.text);
  byId("open-chat").classList.toggle("unread", Boolean(last.name));
}

/** @param {Parts} parts */
function hear(parts) {
  const { position: before, chat: chatBefore } = state;
  Object.assign(state, parts);
  const { position, marks, names, players } = state;
  if (parts.picture) addPicture(parts.picture.id, parts.picture.png);
  if (parts.sound) addSound(parts.sound);
  if (parts.position && before && before.turn < parts.position.turn) parts.position.sounds.forEach(playSound);
  if (parts.hint !== undefined) setText("advice", parts.hint);
  if (parts.table) setText("tally", parts.table.tally.map(({ name, wins }) => `${name} ${wins}`).join(", "));
  if (parts.game) setText("invitation", parts.game.name ? `Join a game of ${parts.game.name}` : "Parlor");
  if (parts.position) setText("notice", "");
  if (parts.notice) ["notice", "door-notice"].forEach((id) => { byId(id).textContent = parts.notice ? parts.notice.text : ""; });
  if (parts.you) showYou(parts.you);
  if (parts.chat) showTalk(parts.chat, chatBefore);
  if (parts.surface) showSurface(parts.surface);
  if (names && (parts.names || parts.surface)) nameCells(names);
  if (parts.position) showPieces(parts.position, before !== undefined && before.turn + 1 === parts.position.turn);
  if (marks && (parts.marks || parts.position)) showMarks(marks);
  if (parts.controls) showControls(parts.controls, send);
  if (state.controls && (parts.controls || parts.surface)) markPlayable(state.controls.cells);
  if (parts.position) showStatus(parts.position);
  if (position && players && (parts.players || parts.position)) showPlayers(players, position.fields);
  if (dialog("more").open && !parts.picture) showMore(state);
  showTitle();
}

/** @param {boolean} watch */
function join(watch) {
  withStorage(() => localStorage.setItem("parlor:name", nameBox.value));
  send({ type: "join", name: nameBox.value, watch });
}

/** @type {Record<string, () => void>} */
const actions = {
  "watch": () => join(true),
  "sit": () => send({ type: "join" }),
  "undo": () => send({ type: "undo" }),
  "hint": () => send({ type: "hint" }),
  "again": () => send({ type: "again" }),
  "allow": () => send({ type: "answer", agree: true }),
  "refuse": () => send({ type: "answer", agree: false }),
  "resign": () => dialog("confirm").showModal(),
  "really-resign": () => {
    dialog("confirm").close();
    send({ type: "resign" });
  },
  "open-chat": () => {
    byId("open-chat").classList.remove("unread");
    dialog("chat").showModal();
    showChat(state.chat || []);
    messageBox.focus();
  },
  "open-more": () => {
    showMore(state);
    dialog("more").showModal();
  },
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
document.querySelectorAll("dialog").forEach((each) => {
  each.querySelectorAll(".close").forEach((button) => button.addEventListener("click", () => each.close()));
});
byId("door").onsubmit = (event) => {
  event.preventDefault();
  join(false);
};
byId("say").onsubmit = (event) => {
  event.preventDefault();
  send({ type: "chat", text: messageBox.value });
  messageBox.value = "";
};
nameBox.value = withStorage(() => localStorage.getItem("parlor:name"));
darkness.addEventListener("change", () => send({ type: "theme", dark: darkness.matches }));
new ResizeObserver(fitBoard).observe(byId("stage"));
listenToBoard(send, () => (state.position ? state.position.keys : []));
