/**
 * A YM2151 operator's sine wave. The chip has no multiplier: it looks up the logarithm of the sine, adds the
 * attenuation, and looks up the power of two. Logarithms are in 256ths of a halving.
 */

const ANGLES = 1024;
/** Added to the logarithm of a negative value, to reach the negative half of POWER. */
const NEGATIVE = 8192;

const LOG_SINE = Uint16Array.from({ length: ANGLES }, (_, angle) => {
  const value = Math.sin(((angle + 0.5) * 2 * Math.PI) / ANGLES);
  return Math.round(-256 * Math.log2(Math.abs(value))) + (value < 0 ? NEGATIVE : 0);
});

/** Eleven bits of precision, shifted into a 13-bit magnitude. */
const POWER = new Int16Array(2 * NEGATIVE);
for (let fraction = 0; fraction < 256; fraction++) {
  let value = Math.round(2048 * 2 ** (-(fraction + 1) / 256)) << 2;
  for (let logarithm = fraction; value > 0; logarithm += 256, value >>= 1) {
    POWER[logarithm] = value;
    POWER[NEGATIVE + logarithm] = -value;
  }
}

/** From this attenuation on, 13 halvings, nothing is left of the wave. */
export const INAUDIBLE = 13 * 64;

/** The wave, within ±8168, at an angle in 1024ths of a turn and an attenuation in envelope steps. */
export function sine(angle: number, attenuation: number): number {
  return POWER[LOG_SINE[angle & (ANGLES - 1)] + (attenuation << 2)];
}
