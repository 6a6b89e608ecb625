/** A scenario's prebuilt asteroid. */
import { BANK_WINDOW } from '../bank-file.ts';
import { buildWorld, SITE, WORLD } from '../terrain.ts';

/** A landing site that the scenario names gets the time of day that the usual one would have had. */
export function scenarioWorld({ seed, start }: { seed: number; start?: number }): Uint8Array {
  const world = buildWorld(seed);
  if (start === undefined) return world;
  const sunset = (site: number) => world[site * SITE.STRIDE + SITE.SUNSET];
  world[WORLD.START_ROTATION - BANK_WINDOW] += sunset(start) - sunset(world[WORLD.START_SITE - BANK_WINDOW]);
  world[WORLD.START_SITE - BANK_WINDOW] = start;
  return world;
}
