// Every sound is synthesised, so a game has no sound files to load.

interface Sweep {
  hz: number;
  toHz?: number;
  ms: number;
  afterMs?: number;
  /** From 0 to 1. */
  volume?: number;
}
interface Tone extends Sweep {
  wave?: OscillatorType;
}

const DEFAULT_VOLUME = 0.3;
const SILENT = 0.0001;

let output: { context: AudioContext; node: AudioNode; noise: AudioBuffer } | undefined;
let isMuted = false;

function whiteNoise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return buffer;
}

/** There is no audio context before the player's first tap or key, nor while the sound is muted. */
function wake(): void {
  if (isMuted || typeof AudioContext === 'undefined') return;
  if (!output) {
    const context = new AudioContext();
    // Sounds that overlap would clip without it.
    const node = context.createDynamicsCompressor();
    node.connect(context.destination);
    output = { context, node, noise: whiteNoise(context) };
  }
  // It fails on a device without a speaker, where the game simply stays silent.
  output.context.resume().catch(() => undefined);
}

export function listenForFirstTap(): void {
  for (const type of ['click', 'pointerup', 'keydown']) addEventListener(type, wake, { capture: true });
}

export function setMuted(muted: boolean): void {
  isMuted = muted;
  if (!muted || !output) return;
  // Closing it also drops the notes that are already scheduled.
  output.context.close().catch(() => undefined);
  output = undefined;
}

type Voice = { source: AudioScheduledSourceNode; last: AudioNode; pitch: AudioParam };

function sweep(
  { hz, toHz, ms, afterMs = 0, volume = DEFAULT_VOLUME }: Sweep,
  make: (to: NonNullable<typeof output>) => Voice,
) {
  if (!output || document.hidden || volume <= 0) return;
  const { context, node } = output;
  const { source, last, pitch } = make(output);
  const start = context.currentTime + afterMs / 1000;
  const end = start + ms / 1000;
  const envelope = context.createGain();
  pitch.setValueAtTime(hz, start);
  if (toHz) pitch.exponentialRampToValueAtTime(toHz, end);
  envelope.gain.setValueAtTime(SILENT, start);
  envelope.gain.exponentialRampToValueAtTime(volume, start + Math.min(0.008, ms / 4000));
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);
  last.connect(envelope).connect(node);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}

function tone({ wave = 'sine', ...rest }: Tone): void {
  sweep(rest, ({ context }) => {
    const source = new OscillatorNode(context, { type: wave });
    return { source, last: source, pitch: source.frequency };
  });
}

/** Noise in a band around `hz`. */
function noise(band: Sweep): void {
  sweep(band, ({ context, noise: buffer }) => {
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const filter = new BiquadFilterNode(context, { type: 'bandpass' });
    source.connect(filter);
    return { source, last: filter, pitch: filter.frequency };
  });
}

const SOUNDS = {
  tap: () => tone({ hz: 520, toHz: 700, ms: 70, volume: 0.18 }),
  tick: () => tone({ hz: 1250, ms: 35, wave: 'triangle', volume: 0.14 }),
  chip() {
    for (const afterMs of [0, 55]) tone({ hz: 2400 - afterMs * 6, ms: 45, afterMs, wave: 'triangle', volume: 0.2 });
    noise({ hz: 4200, ms: 40, volume: 0.2 });
  },
  card: () => noise({ hz: 1800, toHz: 5200, ms: 130, volume: 0.4 }),
  spin() {
    noise({ hz: 300, toHz: 1500, ms: 520 });
    for (let click = 0; click < 12; click++)
      tone({ hz: 420, ms: 30, afterMs: click * 75, wave: 'triangle', volume: 0.1 });
  },
  stop() {
    tone({ hz: 190, toHz: 70, ms: 140, volume: 0.5 });
    noise({ hz: 900, ms: 50, volume: 0.25 });
  },
  ball: () => tone({ hz: 330, toHz: 880, ms: 130 }),
  dice() {
    for (let knock = 0; knock < 12; knock++) {
      noise({ hz: 1500 + Math.random() * 1800, ms: 45, afterMs: knock * 90 + Math.random() * 40, volume: 0.55 });
    }
  },
  whistle() {
    for (const hz of [2650, 2710]) tone({ hz, ms: 420, volume: 0.12 });
  },
};

export const sound = { play: (name: keyof typeof SOUNDS) => SOUNDS[name](), tone, noise };
