// The warning, the horn and a phone's ring, made by the browser so that there is nothing to download.

import { one } from "./dom.js";

// Each note is [hertz, start, length], in seconds.
const TUNES = {
  warning: { wave: "sine", volume: 0.35, notes: [[880, 0, 0.12]] },
  horn: { wave: "sawtooth", volume: 0.25, notes: [[196, 0, 0.22], [294, 0.22, 0.75], [147, 0.22, 0.75]] },
  chime: { wave: "triangle", volume: 0.6, notes: [[659, 0, 0.18], [880, 0.2, 0.35]] },
  alarm: { wave: "square", volume: 0.3, notes: [0, 0.2, 0.4, 0.8, 1, 1.2].map((start) => [988, start, 0.12]) },
};

const button = one("#sound");
// The desk and the projector share a browser, and each is muted by itself.
const setting = `muted:${document.body.dataset.base}`;
const audio = button && new AudioContext();
const isMuted = () => localStorage.getItem(setting) === "yes";

export function play(tune) {
  if (!audio || isMuted() || audio.state !== "running") return;
  const { wave, volume, notes } = TUNES[tune];
  for (const [frequency, start, length] of notes) {
    const at = audio.currentTime + start;
    const voice = new OscillatorNode(audio, { type: wave, frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setTargetAtTime(volume, at, 0.01);
    loudness.gain.setTargetAtTime(0, at + length, 0.04);
    voice.connect(loudness).connect(audio.destination);
    voice.start(at);
    voice.stop(at + length + 0.3);
  }
}

function show() {
  button.dataset.state = isMuted() ? "off" : audio.state === "running" ? "on" : "blocked";
  button.setAttribute("aria-pressed", !isMuted());
}

if (button) {
  // A browser keeps a page silent until it has been touched.
  for (const type of ["click", "keydown"]) document.addEventListener(type, () => audio.resume());
  audio.addEventListener("statechange", show);
  button.addEventListener("click", () => {
    if (button.dataset.state !== "blocked") localStorage.setItem(setting, isMuted() ? "no" : "yes");
    show();
  });
  if ("horn" in button.dataset) document.addEventListener("voevoda:clock", (event) => play(event.detail));
  show();
}
