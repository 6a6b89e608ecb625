/**
 * The board's sound output: VERA's PSG and PCM and the YM2151, summed. Each of VERA's two can fill the 16 bits, and
 * the YM2151 half of them. The mixer is in no snapshot; restoring one drops the sound that has not been drained.
 *
 * Not emulated: the analogue stages' filtering and noise, and sound from expansion cards.
 */
import type { SoundSource } from '../devices/sound-track.ts';

export { SAMPLE_RATE } from '../devices/sound-track.ts';

export interface SoundSources {
  psg: SoundSource;
  pcm: SoundSource;
  ym: SoundSource;
}

export class Mixer {
  private readonly all: SoundSource[];

  constructor(private readonly sources: SoundSources) {
    this.all = [sources.psg, sources.pcm, sources.ym];
  }

  /** Whether anybody is listening; at first, nobody. While it is on, sound is kept until it is drained. */
  get enabled(): boolean {
    return this.sources.psg.track.recording;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.enabled) return;
    for (const source of this.all) {
      source.track.recording = false;
      source.catchUp();
      source.track.clear();
      source.track.recording = enabled;
    }
  }

  /** Takes the sound from the last drain up to now: left and right in turn, at SAMPLE_RATE. */
  drain(): Int16Array {
    if (!this.enabled) return new Int16Array(0);
    for (const source of this.all) source.catchUp();
    const psg = this.sources.psg.track.samples;
    const pcm = this.sources.pcm.track.samples;
    const ym = this.sources.ym.track.samples;
    const mix = new Int16Array(this.sources.psg.track.length);
    for (let i = 0; i < mix.length; i++) {
      mix[i] = Math.max(-0x8000, Math.min(psg[i] + pcm[i] + ym[i], 0x7fff));
    }
    for (const source of this.all) source.track.clear();
    return mix;
  }
}
