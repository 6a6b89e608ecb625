/** Three-dimensional vectors, for the build-time geometry. */
export type Vector = readonly [x: number, y: number, z: number];

export const TURN = 2 * Math.PI;

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const scale = (a: Vector, factor: number): Vector => [a[0] * factor, a[1] * factor, a[2] * factor];
export const add = (...terms: Vector[]): Vector => terms.reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]);
export const unit = (a: Vector): Vector => scale(a, 1 / Math.sqrt(dot(a, a)));
export const mix = (a: Vector, b: Vector, share: number): Vector => add(scale(a, 1 - share), scale(b, share));
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Radians between two unit vectors. */
export const arc = (a: Vector, b: Vector): number => Math.acos(clamp(dot(a, b), -1, 1));

/** The game's angles are bytes: 256 to a turn. */
export const angleByte = (radians: number): number => Math.round((radians / TURN) * 256) & 255;

/** Right-handed axes. For a site, z points out to space and x along the ground to its neighbour 0. */
export interface Frame {
  readonly x: Vector;
  readonly y: Vector;
  readonly z: Vector;
}

export function frameToward(z: Vector, target: Vector): Frame {
  const y = unit(cross(z, target));
  return { x: cross(y, z), y, z };
}

export const toLocal = (frame: Frame, a: Vector): Vector => [dot(a, frame.x), dot(a, frame.y), dot(a, frame.z)];
export const toWorld = (frame: Frame, a: Vector): Vector =>
  add(scale(frame.x, a[0]), scale(frame.y, a[1]), scale(frame.z, a[2]));

/** Radians anticlockwise from the frame's x axis, as seen from space. */
export const bearing = (frame: Frame, a: Vector): number => Math.atan2(dot(a, frame.y), dot(a, frame.x));

export function randomDirection(random: () => number): Vector {
  const z = 2 * random() - 1;
  const angle = TURN * random();
  const radius = Math.sqrt(1 - z * z);
  return [radius * Math.cos(angle), radius * Math.sin(angle), z];
}

/** Smooth noise on the sphere, mostly within -1 to 1: a sum of plane waves of about one frequency. */
export function waveNoise(random: () => number, frequency: number): (at: Vector) => number {
  const waves = range(8).map(() => ({
    along: scale(randomDirection(random), frequency * (0.7 + 0.6 * random())),
    phase: TURN * random(),
  }));
  return (at) => waves.reduce((sum, { along, phase }) => sum + Math.sin(dot(along, at) + phase), 0) / 4;
}
