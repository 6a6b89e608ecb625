/** The combat formula, for the Workshop's calculator. The game's own is asm/asteroid/units/combat.s. */
import type { Settings } from './rules/schema.ts';

const WHOLE = 100;

export interface Fighter {
  /** 0 for a building, or a unit without a gun. */
  readonly strength: number;
  readonly armour: number;
  /** Per cent. */
  readonly damage: number;
  readonly experience: number;
  /** Of its terrain, or 0 in flight. */
  readonly cover: number;
}

/** The damage, in per cent, that one shot adds. `hemming` counts the other sites next to the target with an armed enemy. */
export function shotDamage(settings: Settings, firer: Fighter, target: Fighter, hemming = 0): number {
  const percent = (amount: number, share: number) => Math.floor((amount * share) / WHOLE);
  const fitness = WHOLE - percent(firer.damage, settings.damageWeakness);
  const skilled = percent(firer.strength * fitness, WHOLE + firer.experience * settings.experienceBonus);
  const attack = percent(skilled, WHOLE + hemming * settings.hemmingBonus);
  const defence = WHOLE + target.cover + target.experience * settings.experienceBonus;
  return Math.min(WHOLE - target.damage, Math.ceil(Math.floor((attack * WHOLE) / defence) / target.armour));
}

/** One attack and its return fire, as damage added. A target `replies` if it sees the attacker and has the range. */
export function fight(
  settings: Settings,
  attacker: Fighter,
  target: Fighter,
  { hemming = 0, replies = true } = {},
): { dealt: number; taken: number } {
  const dealt = shotDamage(settings, attacker, target, hemming);
  const hit = { ...target, damage: target.damage + dealt };
  return { dealt, taken: replies && hit.damage < WHOLE ? shotDamage(settings, hit, attacker) : 0 };
}
