/** The page's end of the sound: an AudioWorklet, which browsers only let a click or a key start. */

import { PROCESSOR_NAME, type SoundConnection, type SoundReport } from '../audio/messages.ts';
import workletUrl from '../audio/worklet.ts?worker&url';
import { warn } from './notices.ts';

/** Where the sound comes from. It takes the port to post blocks to, and gives their sample rate. */
export type SoundSource = (port: MessagePort) => Promise<number>;

const GESTURES = ['pointerdown', 'pointerup', 'keydown'];

export class Sound {
  /** Called when `playing` may have changed. */
  onChange?: () => void;

  private context?: AudioContext;
  private node?: AudioWorkletNode;
  private wanted = true;
  /** The audio thread's latest figures. */
  private report?: SoundReport;

  constructor(private readonly source: SoundSource) {
    for (const gesture of GESTURES) window.addEventListener(gesture, () => this.wake(), { capture: true });
  }

  get playing(): boolean {
    return this.wanted && this.node !== undefined && this.context?.state === 'running';
  }

  /** For the user. */
  get summary(): string {
    const { report } = this;
    if (report && this.playing) return `${report.delayMs.toFixed(0)} ms queued, ${report.underruns} underruns`;
    return this.wanted ? 'not started by the browser, which may have no audio device' : 'off';
  }

  /** An unwanted audio thread is suspended, so that it costs nothing. */
  want(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    void (wanted ? this.context?.resume() : this.context?.suspend());
  }

  /** Joins the audio thread to the source. Call it again when the source has been replaced. */
  async connect(): Promise<void> {
    if (!this.node) return;
    const { port1, port2: port } = new MessageChannel();
    const connection: SoundConnection = { port, sampleRate: await this.source(port1) };
    this.node.port.postMessage(connection, [port]);
    this.onChange?.();
  }

  private wake(): void {
    // Some events, such as a finger's press or Escape, do not count as the user's consent.
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (!this.context) this.start().catch((error) => warn('page', `There will be no sound: ${error.message}.`));
    else if (this.wanted && this.context.state !== 'running') void this.context.resume();
  }

  private async start(): Promise<void> {
    const context = new AudioContext();
    this.context = context;
    context.onstatechange = () => this.onChange?.();
    if (!context.audioWorklet) throw new Error('this browser has AudioWorklet only on HTTPS pages and localhost');
    await context.audioWorklet.addModule(workletUrl);
    this.node = new AudioWorkletNode(context, PROCESSOR_NAME, { numberOfInputs: 0, outputChannelCount: [2] });
    this.node.port.onmessage = ({ data }: MessageEvent<SoundReport>) => {
      this.report = data;
    };
    this.node.connect(context.destination);
    if (!this.wanted) void context.suspend();
    await this.connect();
  }
}
