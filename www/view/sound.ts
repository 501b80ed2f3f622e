/** The sounds of a tile, a refusal and the end, synthesised in one audio context that all boards share. */
import type { ViewModel } from "../play/view-model";
import { positionChange } from "./position-change";

type Note = [hertz: number, startSeconds: number, lengthSeconds: number];

const TILE: Note[] = [
  [392, 0, 0.09],
  [784, 0, 0.04],
];
const REFUSAL: Note[] = [
  [220, 0, 0.12],
  [185, 0.1, 0.16],
];
const END: Note[] = [...TILE, [523, 0.2, 0.3], [659, 0.32, 0.3], [784, 0.44, 0.5]];
const PEAK_GAIN = 0.12;

let context: AudioContext | undefined;
let latestRequest = 0;
let notesPlaying = 0;

function playNote(audio: AudioContext, [frequency, delay, length]: Note): void {
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { type: "triangle", frequency });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(PEAK_GAIN, start + 0.006)
    .exponentialRampToValueAtTime(0.001, start + length);
  oscillator.connect(envelope).connect(audio.destination);
  // A running context keeps the audio device awake, even in silence.
  oscillator.onended = () => --notesPlaying || audio.suspend();
  oscillator.start(start);
  // The tail of silence lets the output's buffer empty before the context is suspended.
  oscillator.stop(start + length + 0.2);
  notesPlaying++;
}

async function play(notes: Note[]): Promise<void> {
  // Browsers refuse audio, with a warning, until the visitor has used the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const request = ++latestRequest;
  try {
    context ??= new AudioContext();
    await context.resume();
    // A browser may hold `resume` back until the next tap. The sounds that were missed are dropped.
    if (request === latestRequest) for (const note of notes) playNote(context, note);
  } catch {
    // The game is complete without audio.
  }
}

/** Plays the sound, if there is one, for what has happened between two view models. */
export function playSoundFor(before: ViewModel | undefined, after: ViewModel): void {
  const change = positionChange(before, after);
  if (change === "step") play(after.scene.position.end ? END : TILE);
  else if (change === "none" && after.refusal && after.refusal !== before?.refusal) play(REFUSAL);
}
