import type { InputEvent } from '../../../src/machine/input/events.ts';

/** Passes an input to the X16. */
export type Send = (event: InputEvent) => void;
