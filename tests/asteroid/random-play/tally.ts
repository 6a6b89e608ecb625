/** Counts what a game has been through, which shows whether random play got anywhere. */
import { type Game, LABELS } from '../game.ts';
import { EVENT } from '../rules/orders.ts';

const FIRST_UNIT_EVENT = 32;
const nameOf = (event: number) =>
  event >= FIRST_UNIT_EVENT ? 'OF UNITS' : (Object.keys(EVENT).find((name) => EVENT[name] === event) ?? `${event}`);

function count<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

export class Tally {
  /** How often each was opened, by the label of its record. */
  readonly windows = new Map<string, number>();
  readonly events = new Map<string, number>();
  readonly scenarios = new Set<number>();
  turns = 0;

  constructor(game: Game) {
    const { cpu } = game.machine;
    const records = [...LABELS].filter(([name]) => name.endsWith('_window'));
    game.watch('window_open', () => {
      const address = cpu.a | (cpu.x << 8);
      count(this.windows, records.find(([, at]) => at === address)?.[0] ?? `${address}`);
    });
    game.watch('event_post', () => {
      count(this.events, nameOf(cpu.a));
      if (cpu.a === EVENT.STARTED) this.scenarios.add(cpu.y);
    });
    const turns = game.address('colony_turns');
    game.machine.probes.attach({
      from: turns,
      to: turns,
      write: (_, value) => {
        if (value === ((game.get('colony_turns') + 1) & 255)) this.turns++;
      },
    });
  }
}
