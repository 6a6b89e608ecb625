/** The spans of time that input is paced by, in CPU cycles. */

/** One VGA frame. The KERNAL polls the keyboard and the mouse once in each. */
export const FRAME_CYCLES = 134_400;

/** A guest that polls once a frame, give or take its interrupt latency, sees a press this long in two frames. */
export const SHORTEST_PRESS = 1.5 * FRAME_CYCLES;
