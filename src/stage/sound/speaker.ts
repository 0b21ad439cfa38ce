import type { Playback, Speaker } from '../../engine/sounds.ts';
import { bufferOf } from './decode.ts';
import { audioOutput, stageMix } from './output.ts';

const PITCH_STEPS_PER_OCTAVE = 120;
/** In seconds. A sudden change of loudness would click. */
const SMOOTHING = 0.008;

/** One sound on its way to the loudspeaker. */
class Voice {
  private readonly output = audioOutput();
  private readonly source = new AudioBufferSourceNode(this.output);
  private readonly volume = new GainNode(this.output);
  private readonly pan = new StereoPannerNode(this.output);
  private state: 'decoding' | 'playing' | 'stopped' = 'decoding';

  constructor(playback: Playback, speed: number) {
    this.volume.gain.value = playback.sprite.volume / 100;
    this.adjust(playback, speed);
  }

  async play({ sound }: Playback, onEnd: () => void): Promise<void> {
    const buffer = await bufferOf(sound.asset);
    if (this.state === 'stopped') return;
    if (!buffer) return onEnd();
    const { source } = this;
    source.buffer = buffer;
    source.connect(this.volume).connect(this.pan).connect(stageMix());
    source.addEventListener('ended', () => {
      this.pan.disconnect();
      if (this.state === 'playing') onEnd();
    });
    source.start();
    this.state = 'playing';
  }

  adjust({ sprite }: Playback, speed: number): void {
    this.volume.gain.setTargetAtTime(speed > 0 ? sprite.volume / 100 : 0, this.output.currentTime, SMOOTHING);
    this.pan.pan.value = sprite.soundEffects.pan / 100;
    this.source.playbackRate.value = speed * 2 ** (sprite.soundEffects.pitch / PITCH_STEPS_PER_OCTAVE);
  }

  stop(): void {
    const now = this.output.currentTime;
    if (this.state === 'playing') {
      this.volume.gain.setTargetAtTime(0, now, SMOOTHING);
      this.source.stop(now + 5 * SMOOTHING);
    }
    this.state = 'stopped';
  }
}

export class WebAudioSpeaker implements Speaker {
  private readonly voices = new Map<Playback, Voice>();
  private readonly tellsEnds: boolean;
  private speed = 1;

  /** Without `tellsEnds` the engine times each sound, as a replay needs. */
  constructor({ tellsEnds }: { tellsEnds: boolean }) {
    this.tellsEnds = tellsEnds;
  }

  /** For slow motion. At 0, sounds stand still. */
  setSpeed(speed: number): void {
    if (speed === this.speed) return;
    this.speed = speed;
    for (const [playback, voice] of this.voices) voice.adjust(playback, speed);
  }

  play(playback: Playback, onEnd: () => void): boolean {
    const voice = new Voice(playback, this.speed);
    this.voices.set(playback, voice);
    void voice.play(playback, () => this.tellsEnds && onEnd());
    // While the browser holds sound back it would never end, so the engine has to time it.
    return this.tellsEnds && audioOutput().state === 'running';
  }

  stop(playback: Playback): void {
    this.voices.get(playback)?.stop();
    this.voices.delete(playback);
  }

  adjust(playback: Playback): void {
    this.voices.get(playback)?.adjust(playback, this.speed);
  }
}
