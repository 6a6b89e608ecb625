/**
 * The composer's counters: which line is on screen, which row is rendered, and the VSYNC, LINE and SPRCOL flags.
 * It works the same whether or not anything is drawn.
 */
import { NEVER } from '../../core/scheduler.ts';
import { CLOCKS_PER_CYCLE, compositeRaster, nextMoment, nextRepeat, type Raster, rasterInUse, VGA } from './raster.ts';
import {
  DC_VIDEO,
  DC_VSCALE,
  DC_VSTART,
  DC_VSTOP,
  INTERLACED,
  LINE,
  SCALE_BITS,
  SCREEN_HEIGHT,
  SPRCOL,
  VSYNC,
} from './registers.ts';
import type { BeamState, VeraState } from './state.ts';

/** The row of a line during which the renderers rest. */
export const NO_ROW = -1;

const LINE_COUNTER_MASK = 0x3ff;
const LAST_SCANLINE = 0x1ff;

export interface BeamListener {
  /** A line starts on screen, and `row` is rendered for the next one. Returns the sprite collisions in that row. */
  startLine(row: number, firstOfFrame: boolean): number;
  endFrame(): void;
  /** ISR has gained a flag. */
  flagged(cycle: number): void;
}

/** Whether a line of the screen lies between the top and bottom borders. */
export function isActiveLine(composer: Uint8Array, line: number): boolean {
  return line >= composer[DC_VSTART] * 2 && line < composer[DC_VSTOP] * 2;
}

function clockOf(cycle: number): number {
  return Math.floor(cycle * CLOCKS_PER_CYCLE);
}

function cycleOf(clock: number): number {
  return Math.ceil(clock / CLOCKS_PER_CYCLE);
}

export class Beam {
  /** Until this cycle, `advanceTo` has nothing to do. */
  nextEventCycle = 0;
  private raster: Raster = VGA;
  private readonly beam: BeamState;

  constructor(
    private readonly state: VeraState,
    private readonly listener: BeamListener,
  ) {
    this.beam = state.beam;
  }

  /** SCANLINE: the line being rendered. The clamp to nine bits comes a line late, so line 511 reads as 0. */
  get scanline(): number {
    const { shownLine, renderLine } = this.beam;
    return shownLine > LAST_SCANLINE ? LAST_SCANLINE : renderLine & LAST_SCANLINE;
  }

  get interlaced(): boolean {
    return this.raster !== VGA;
  }

  get nextBlankCycle(): number {
    return cycleOf(this.beam.nextBlank);
  }

  /** When LINE is next flagged, or the start of the next frame if that comes first. */
  get nextLineFlagCycle(): number {
    const { nextLine, nextFrame } = this.beam;
    const lines = this.linesToIrqLine();
    return cycleOf(Math.min(lines < 0 ? NEVER : nextLine + lines * this.raster.lineClocks, nextFrame));
  }

  /** Clocks since the start of the line. */
  clockInLine(cycle: number): number {
    return clockOf(cycle) - this.beam.lineStart;
  }

  /** The pixel that is going to the screen; 640 or more in the horizontal blank. */
  column(cycle: number, clocksLater = 0): number {
    return (this.clockInLine(cycle) + clocksLater) >> (this.interlaced ? 1 : 0);
  }

  /** Follows a change of DC_VIDEO. The counters carry on, and fall in step at the next frame. */
  retime(cycle: number, previousVideo: number): void {
    const { beam } = this;
    const clock = clockOf(cycle);
    beam.compositeOrigin = clock - ((clock - beam.compositeOrigin) % compositeRaster(previousVideo).period);
    const raster = rasterInUse(this.state.composer[DC_VIDEO]);
    this.raster = raster;
    beam.nextLine = nextRepeat(clock, this.origin + raster.lineStart, raster.lineClocks);
    beam.nextFrame = nextMoment(clock, this.origin, raster, raster.frameStarts);
    beam.nextBlank = nextMoment(clock, this.origin, raster, raster.blanks);
    this.refresh();
  }

  /** Rebuilds what is derived from the state. */
  refresh(): void {
    this.raster = rasterInUse(this.state.composer[DC_VIDEO]);
    this.nextEventCycle = cycleOf(Math.min(this.beam.nextLine, this.beam.nextBlank));
  }

  advanceTo(cycle: number): void {
    const { beam } = this;
    const clock = clockOf(cycle);
    while (beam.nextLine <= clock || beam.nextBlank <= clock) {
      if (beam.nextBlank <= beam.nextLine) this.blank();
      else this.startLine();
    }
    this.refresh();
  }

  private get origin(): number {
    return this.interlaced ? this.beam.compositeOrigin : 0;
  }

  /** Interlaced modes count in twos, and ignore bit 0 of IRQ_LINE. */
  private linesToIrqLine(): number {
    const shift = this.interlaced ? 1 : 0;
    return (this.state.irqLine >> shift) - (this.beam.renderLine >> shift);
  }

  private flag(flags: number, clock: number): void {
    this.state.isr |= flags;
    this.listener.flagged(cycleOf(clock));
  }

  private blank(): void {
    const { state, beam, raster } = this;
    const clock = beam.nextBlank;
    beam.nextBlank = nextMoment(clock, this.origin, raster, raster.blanks);
    state.isr = (state.isr & (VSYNC | LINE | SPRCOL)) | (beam.collisions << 4);
    this.flag(beam.collisions ? VSYNC | SPRCOL : VSYNC, clock);
    beam.collisions = 0;
    state.frame++;
    this.listener.endFrame();
  }

  private startLine(): void {
    const { beam } = this;
    const clock = beam.nextLine;
    beam.lineStart = clock;
    beam.nextLine = clock + this.raster.lineClocks;
    if (this.linesToIrqLine() === 0) this.flag(LINE, clock);
    beam.shownLine = beam.renderLine;
    beam.renderLine = (beam.renderLine + (this.interlaced ? 2 : 1)) & LINE_COUNTER_MASK;
    const firstOfFrame = clock === beam.nextFrame;
    if (firstOfFrame) this.startFrame(clock);
    beam.collisions |= this.listener.startLine(this.nextRow(), firstOfFrame);
  }

  private startFrame(clock: number): void {
    const { beam, raster } = this;
    beam.nextFrame = nextMoment(clock, this.origin, raster, raster.frameStarts);
    // The field comes from the composite generator even in VGA mode.
    const { period, frameStarts } = compositeRaster(this.state.composer[DC_VIDEO]);
    const phase = (clock - beam.compositeOrigin) % period;
    beam.field = phase >= frameStarts[0] && phase < frameStarts[1] ? 0 : 1;
    beam.renderLine = this.interlaced ? beam.field : 0;
    beam.started = false;
  }

  private nextRow(): number {
    const { beam } = this;
    const { composer } = this.state;
    const scale = composer[DC_VSCALE];
    const interlaced = (composer[DC_VIDEO] & INTERLACED) !== 0;
    if (!beam.started && beam.renderLine >= composer[DC_VSTART] * 2) {
      beam.started = true;
      beam.scaledY = interlaced && beam.field ? scale : 0;
    } else if (beam.scaledY >> SCALE_BITS < SCREEN_HEIGHT && isActiveLine(composer, beam.shownLine)) {
      beam.scaledY += interlaced ? 2 * scale : scale;
    } else {
      return NO_ROW;
    }
    return beam.scaledY >> SCALE_BITS;
  }
}
