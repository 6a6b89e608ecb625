/** Gives each segment its address in its memory area, and its place in an output file. */
import { hex } from '../../core/text.ts';
import { type Diagnostics, FatalError, SourceError } from '../diagnostics.ts';
import type { Expression } from '../language/expression.ts';
import type { Section } from '../language/sections.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import type { LinkedSegment, Location, OutputFile } from '../types.ts';
import type { Config, MemoryArea, SegmentRule } from './config.ts';
import type { Values } from './values.ts';

/** The sections of one name from all modules, in order. */
export class Segment {
  readonly offsets = new Map<Section, number>();
  size = 0;
  address = 0;
  loadAddress = 0;
  bank: number | undefined;
  output: LinkedSegment['output'];
  /** Filled in once every address is known. */
  bytes = new Uint8Array(0);

  constructor(readonly rule: SegmentRule) {}

  add(section: Section): void {
    const offset = alignUp(this.size, section.alignment);
    this.offsets.set(section, offset);
    this.size = offset + section.size;
  }

  /** The first statement whose bytes reach beyond `limit` bytes of the segment. */
  statementPast(limit: number): Location | undefined {
    for (const [section, base] of this.offsets) {
      const span = section.spans.find(({ offset, size }) => base + offset + size > limit);
      if (span) return span.at;
    }
    return undefined;
  }

  get hasContents(): boolean {
    return this.rule.type !== 'bss' && this.rule.type !== 'zp';
  }
}

/** What an output file is made of: stretches of a fill value, with segments laid over them. */
export class FilePlan {
  size = 0;
  private readonly fills: { offset: number; size: number; value: number }[] = [];
  private readonly segments: { offset: number; segment: Segment }[] = [];

  constructor(readonly path: string) {}

  pad(size: number, value: number): void {
    if (size <= 0) return;
    this.fills.push({ offset: this.size, size, value });
    this.size += size;
  }

  put(segment: Segment, offset = this.size): void {
    segment.output = { path: this.path, offset };
    this.segments.push({ offset, segment });
    this.size = Math.max(this.size, offset + segment.size);
  }

  write(): OutputFile {
    const bytes = new Uint8Array(this.size);
    for (const { offset, size, value } of this.fills) bytes.fill(value, offset, offset + size);
    for (const { offset, segment } of this.segments) bytes.set(segment.bytes, offset);
    return { path: this.path, bytes };
  }
}

function alignUp(address: number, alignment = 1): number {
  return Math.ceil(address / alignment) * alignment;
}

const ADDRESS_SPACE = 1n << 32n;

const address16 = (address: number): string => `$${hex(address, 4)}`;

class AreaLayout {
  private readonly start: number;
  private readonly fileStart: number;
  private next: number;

  constructor(
    private readonly area: MemoryArea,
    private readonly file: FilePlan,
    private readonly values: Values,
    private readonly diagnostics: Diagnostics,
  ) {
    this.start = this.measure('start', area.start);
    this.next = this.start;
    this.fileStart = file.size;
  }

  place(segments: readonly Segment[]): void {
    const { area, values, start } = this;
    const define = (suffix: string, value: number): void => {
      if (area.define) values.define(`__${area.name}_${suffix}__`, value, area.at);
    };
    define('START', start);
    const size = this.measure('size', area.size);
    const bank = area.bank === undefined ? undefined : this.measure('bank', area.bank);
    let overflowing: Segment | undefined;
    for (const segment of segments) {
      this.placeSegment(segment, bank);
      if (this.next > start + size) overflowing ??= segment;
    }
    if (overflowing) {
      const excess = this.next - start - size;
      const message = `the memory area '${area.name}' is ${excess} byte${excess > 1 ? 's' : ''} too small`;
      const at = overflowing.statementPast(
        start + size - (overflowing.rule.run === area ? overflowing.address : overflowing.loadAddress),
      );
      this.diagnostics.error(at ?? area.at, `${message}: the segment '${overflowing.rule.name}' does not fit`);
    }
    if (area.fill) this.file.pad(start + size - this.next, area.fillValue);
    define('SIZE', size);
    define('LAST', this.next);
    define('FILEOFFS', this.fileStart);
  }

  private measure(what: string, expression: Expression): number {
    const { name, at } = this.area;
    const value = this.values.evaluate(expression, at);
    if (value < 0n || value > ADDRESS_SPACE) throw new SourceError(at, `the ${what} of '${name}' comes to ${value}`);
    return Number(value);
  }

  private placeSegment(segment: Segment, bank: number | undefined): void {
    const { area, file, values } = this;
    const { rule, size } = segment;
    const define = (suffix: string, value: number): void => {
      if (rule.define) values.define(`__${rule.name}_${suffix}__`, value, rule.at);
    };
    const address = rule.run === area ? this.runAddress(rule) : alignUp(this.next, rule.alignLoad);
    if (rule.run === area) {
      Object.assign(segment, { address, bank });
      for (const [section, offset] of segment.offsets)
        values.placements.set(section, { address: address + offset, bank });
      this.checkAlignment(segment);
      define('RUN', address);
      define('SIZE', size);
    }
    if (rule.load === area) {
      segment.loadAddress = address;
      define('LOAD', address);
    }

    // As in ld65, a segment with no contents takes no room in the file unless the area is filled.
    const isWritten = rule.load === area && segment.hasContents;
    if (isWritten || area.fill) file.pad(address - this.next, area.fillValue);
    if (isWritten) file.put(segment, rule.type === 'overwrite' ? this.fileStart + address - this.start : undefined);
    else if (area.fill) file.pad(size, rule.fillValue);
    this.next = Math.max(this.next, address + size);
  }

  private runAddress(rule: SegmentRule): number {
    const wanted = rule.offset === undefined ? rule.start : this.start + rule.offset;
    if (wanted === undefined) return alignUp(this.next, rule.align);
    const lowest = rule.type === 'overwrite' ? this.start : this.next;
    if (wanted >= lowest) return wanted;
    const reason = `'${this.area.name}' is free only from ${address16(lowest)}`;
    this.diagnostics.error(rule.at, `the segment '${rule.name}' must start at ${address16(wanted)}, but ${reason}`);
    return this.next;
  }

  private checkAlignment({ offsets, address, rule }: Segment): void {
    const misaligned = [...offsets.keys()].find((section) => address % section.alignment !== 0);
    if (!misaligned) return;
    const message = `the segment '${rule.name}' starts at ${address16(address)}, so its .align is off`;
    this.diagnostics.add('warning', rule.at, `${message}; give it 'align = ${misaligned.alignment}'`);
  }
}

/** Places the areas in the order of the configuration, since each may depend on those before it. */
export function layOut(
  config: Config,
  segments: readonly Segment[],
  values: Values,
  diagnostics: Diagnostics,
): FilePlan[] {
  const residents = new Map([...config.areas.values()].map((area) => [area, [] as Segment[]]));
  for (const segment of segments) {
    for (const area of new Set([segment.rule.run, segment.rule.load])) residents.get(area)?.push(segment);
  }
  const files = new Map<string, FilePlan>();
  let total = 0;
  for (const [area, itsSegments] of residents) {
    const file = files.get(area.file) ?? new FilePlan(area.file);
    const before = file.size;
    new AreaLayout(area, file, values, diagnostics).place(itsSegments);
    if (area.file) {
      files.set(area.file, file);
      total += file.size - before;
    }
    if (total > LIMITS.bytes) throw new FatalError(area.at, `the output is larger than ${inMegabytes(LIMITS.bytes)}`);
  }
  return [...files.values()];
}
