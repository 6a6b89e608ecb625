/** The user's breakpoints and watchpoints. They are kept as they were named, so they follow the symbols. */
import { compileExpression } from '../expression.ts';
import { formatPlace, type Inspector } from '../inspector.ts';
import { resolveTarget } from '../targets.ts';
import { type Breakpoint, type BreakpointSpec, DebugError, type Place } from '../types.ts';

/** SCANLINE has nine bits, and stays at this for the last lines of a frame. */
export const LAST_SCANLINE = 511;

/** What a watchpoint's condition knows as `address` and `value`. */
export interface Accessed {
  address: number;
  value: number;
}

export interface ArmedBreakpoint extends Breakpoint {
  holds(accessed?: Accessed): boolean;
}

export class Breakpoints {
  /** Counts the changes to the list. */
  revision = 0;
  private readonly all = new Map<number, ArmedBreakpoint>();
  private nextId = 1;

  constructor(private readonly inspector: Inspector) {}

  get enabled(): ArmedBreakpoint[] {
    return [...this.all.values()].filter(({ spec }) => spec.enabled !== false);
  }

  list(): Breakpoint[] {
    return [...this.all.values()].map(plain);
  }

  add(spec: BreakpointSpec): Breakpoint {
    const added = this.store(arm(this.nextId, spec, this.inspector));
    this.nextId++;
    return added;
  }

  update(id: number, change: Pick<BreakpointSpec, 'enabled' | 'condition'>): Breakpoint {
    const { spec, places, hits } = this.get(id);
    return this.store({ ...arm(id, { ...spec, ...change }, this.inspector, places), hits });
  }

  /** With no id, all of them. */
  remove(id?: number): void {
    if (id === undefined) this.all.clear();
    else this.all.delete(this.get(id).id);
    this.revision++;
  }

  /** Call when the symbols have changed. One that they no longer have waits for them to come back. */
  relocate(): void {
    for (const old of this.all.values()) {
      try {
        this.store({ ...arm(old.id, old.spec, this.inspector), hits: old.hits });
      } catch (error) {
        if (!(error instanceof DebugError)) throw error;
        this.store({ ...old, places: [], holds: () => false, description: `${old.spec.kind}: ${error.message}` });
      }
    }
  }

  private get(id: number): ArmedBreakpoint {
    const breakpoint = this.all.get(id);
    if (!breakpoint) throw new DebugError(`there is no breakpoint ${id}`);
    return breakpoint;
  }

  private store(breakpoint: ArmedBreakpoint): Breakpoint {
    this.all.set(breakpoint.id, breakpoint);
    this.revision++;
    return plain(breakpoint);
  }
}

export function arm(
  id: number,
  spec: BreakpointSpec,
  inspector: Inspector,
  places = 'at' in spec ? resolveTarget(spec.at, inspector) : [],
): ArmedBreakpoint {
  const scope = spec.kind === 'execute' ? places.at(0) : undefined;
  if (scope?.space === 'vram') throw new DebugError('code cannot run in VRAM');
  if ('length' in spec) for (const place of places) inspector.check(place, spec.length);
  if (spec.kind === 'scanline' && !(Number.isInteger(spec.line) && spec.line >= 0 && spec.line <= LAST_SCANLINE)) {
    throw new DebugError(`scan lines go from 0 to ${LAST_SCANLINE}`);
  }

  let latest: Accessed = { address: 0, value: 0 };
  const isWatchpoint = 'at' in spec && spec.kind !== 'execute';
  const variables = isWatchpoint ? { address: () => latest.address, value: () => latest.value } : undefined;
  const condition = spec.condition?.trim()
    ? compileExpression(spec.condition, inspector, { scope, variables })
    : undefined;
  const holds = (accessed = latest): boolean => {
    latest = accessed;
    return condition?.() !== 0;
  };
  return { id, spec, places, hits: 0, description: describe(spec, places), holds };
}

function describe(spec: BreakpointSpec, places: readonly Place[]): string {
  return [
    spec.kind !== 'execute' && spec.kind,
    spec.kind === 'scanline' && `${spec.line}`,
    places.length > 0 && formatPlace(places[0]),
    places.length > 1 && `and ${places.length - 1} more`,
    'length' in spec && (spec.length ?? 1) > 1 && `for ${spec.length} bytes`,
    spec.condition && `if ${spec.condition}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function plain({ id, spec, places, hits, description }: Breakpoint): Breakpoint {
  return { id, spec, places, hits, description };
}
