/** The worker's entry point. */

import { expose } from 'comlink';
import { Emulator } from './emulator.ts';

expose(new Emulator((event, transfer = []) => self.postMessage(event, { transfer })));
