// Plays sounds and music. A browser allows that only once the page has been touched.

/** @typedef {{ source: AudioBufferSourceNode, gain: GainNode }} Voice */

const SHORT_SOUND = /\.(wav|ogg|mp3)$/i;
// Smaller files are decoded ahead, so that their first play is not late.
const SHORT_BYTES = 200_000;

export class Speaker {
  /** @type {AudioContext | null} */
  #device = null;
  /** @type {Map<string, Promise<AudioBuffer | null>>} */
  #buffers = new Map();
  /** @type {{ sound: string | undefined, volume: number, voice: Promise<Voice | null> | null }} */
  #music = { sound: undefined, volume: 0, voice: null };

  /**
   * @param {Map<string, Uint8Array<ArrayBuffer>>} files
   * @param {AbortSignal} signal Ends all sound.
   */
  constructor(files, signal) {
    this.files = files;
    // A finger counts when it is lifted, and a mouse when it is pressed.
    for (const type of ["pointerdown", "touchend", "keydown"]) {
      addEventListener(type, () => this.#open(), { signal, capture: true });
    }
    const follow = () => (document.hidden ? this.#device?.suspend() : this.#device?.resume());
    document.addEventListener("visibilitychange", follow, { signal });
    signal.addEventListener("abort", () => this.#device?.close());
  }

  #open() {
    if (navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
    if (!this.#device) {
      this.#device = new AudioContext();
      for (const [path, bytes] of this.files) {
        if (SHORT_SOUND.test(path) && bytes.length < SHORT_BYTES) this.#buffer(path);
      }
      this.loop(this.#music.sound, this.#music.volume);
    }
    if (this.#device.state !== "running") this.#device.resume().catch(console.warn);
  }

  /**
   * @param {string} name
   * @param {{ toJs(): Uint8Array }} samples Python's bytes: 16-bit mono.
   * @param {number} sampleRate
   */
  define(name, samples, sampleRate) {
    const wave = new Int16Array(samples.toJs().buffer);
    const buffer = new AudioBuffer({ length: wave.length, sampleRate });
    const channel = buffer.getChannelData(0);
    // A tune has a million samples, and `Float32Array.from` would hold up a frame.
    for (let at = 0; at < wave.length; at++) channel[at] = wave[at] / 2 ** 15;
    this.#buffers.set(name, Promise.resolve(buffer));
  }

  /** @param {string} name */
  forget(name) {
    this.#buffers.delete(name);
  }

  /**
   * @param {string} sound
   * @param {number} volume
   */
  play(sound, volume) {
    // Otherwise all that was missed would sound at once when the device starts.
    if (this.#device?.state === "running") this.#start(sound, volume, false);
  }

  /**
   * Keep this music going, or none. It starts over only if it is another.
   * @param {string | undefined} sound
   * @param {number} volume
   */
  loop(sound, volume) {
    let { voice } = this.#music;
    if (sound !== this.#music.sound) {
      voice?.then((playing) => playing?.source.stop());
      voice = null;
    }
    if (sound && this.#device) voice ??= this.#start(sound, volume, true);
    voice?.then((playing) => playing?.gain.gain.setValueAtTime(volume, 0));
    this.#music = { sound, volume, voice };
  }

  /**
   * @param {string} sound
   * @param {number} volume
   * @param {boolean} loop
   */
  async #start(sound, volume, loop) {
    const [device, buffer] = [this.#device, await this.#buffer(sound)];
    if (!device || !buffer) return null;
    const source = new AudioBufferSourceNode(device, { buffer, loop });
    const gain = new GainNode(device, { gain: volume });
    source.connect(gain).connect(device.destination);
    source.start();
    return { source, gain };
  }

  /** @param {string} sound */
  #buffer(sound) {
    const buffer = this.#buffers.get(sound) ?? this.#decode(sound);
    this.#buffers.set(sound, buffer);
    return buffer;
  }

  /** @param {string} path */
  async #decode(path) {
    // Decoding takes the bytes away, so it is given a copy.
    const bytes = this.files.get(path)?.slice() ?? new Uint8Array();
    try {
      return (await this.#device?.decodeAudioData(bytes.buffer)) ?? null;
    } catch {
      console.warn(`Cannot use the sound ${path}`);
      return null;
    }
  }
}
