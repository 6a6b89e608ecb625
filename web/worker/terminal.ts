/** Passes what the guest prints on to the terminal that `x16` was started in. */

import type { DebugPort } from '../../src/devices/debug-port.ts';

export function connectTerminal(port: DebugPort, { echoMode, terminalUrl }: { echoMode: number; terminalUrl: string }) {
  let unsent = '';
  let sending: Promise<unknown> = Promise.resolve();

  function send(): Promise<unknown> {
    const body = unsent;
    unsent = '';
    // The guest runs on when the command has ended.
    return fetch(terminalUrl, { method: 'POST', body }).catch(() => {});
  }

  port.echoMode = echoMode;
  port.onText = (text) => {
    // One request at a time keeps the text in order.
    if (unsent === '') sending = sending.then(send);
    unsent += text;
  };
  port.onLog = (line) => port.onText(`${line}\n`);
}
