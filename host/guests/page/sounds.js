// The host sends each sound once, before it is first needed.
import { byId } from "./dom.js";
import { withStorage } from "./storage.js";

/** @type {Map<string, SoundData>} */
const sounds = new Map();

/** @type {AudioContext | undefined} */
let audio;

const toggle = /** @type {HTMLInputElement} */ (byId("sound"));
toggle.checked = withStorage(() => localStorage.getItem("parlor:sound")) !== "off";
toggle.onchange = () => withStorage(() => localStorage.setItem("parlor:sound", toggle.checked ? "on" : "off"));

// A browser lets a page make sound only once it has been touched.
for (const gesture of ["click", "keydown"]) {
  document.addEventListener(gesture, () => {
    if (!audio && window.AudioContext) audio = new AudioContext();
    if (audio && audio.state !== "running") audio.resume().catch(() => {});
  });
}

/** @param {SoundData} sound */
export function addSound(sound) {
  sounds.set(sound.name, sound);
}

/** @param {string} name */
export function playSound(name) {
  const sound = sounds.get(name);
  if (!sound || !audio || audio.state !== "running" || !toggle.checked) return;
  const bytes = new DataView(Uint8Array.from(atob(sound.pcm), (character) => character.charCodeAt(0)).buffer);
  const buffer = audio.createBuffer(1, bytes.byteLength / 2, sound.rate);
  const levels = buffer.getChannelData(0);
  levels.forEach((_, index) => { levels[index] = bytes.getInt16(2 * index, true) / 32768; });
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}
