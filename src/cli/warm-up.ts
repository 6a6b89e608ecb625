/** Tunes V8 for a run that may be over before its optimising compiler has paid for itself. */
import { setFlagsFromString } from 'node:v8';

/** Node 20's. Later ones have no such flag, and would complain of it on stderr. */
const V8_WITH_BUDGET = '11.';
/** How many bytes of a function's bytecode run before it is optimised: about thirty times the default. */
const INTERRUPT_BUDGET = 4_000_000;

/**
 * By default a third of a short suite's CPU time goes into compiling code that has already finished. Call this after
 * loading: a changed flag makes Node pass over the compiled form of its own modules.
 */
export function optimizeLater(): void {
  if (process.versions.v8.startsWith(V8_WITH_BUDGET)) setFlagsFromString(`--interrupt-budget=${INTERRUPT_BUDGET}`);
}
