/** The console that `x16 debug` has. The arrow keys bring back earlier lines. */

import { useRef } from 'preact/hooks';
import { type PaneProps, useScrolledToEnd } from '../widgets.tsx';

const ECHO = '> ';

export function Console({ debug }: PaneProps) {
  const lines = debug.consoleLines;
  const scroller = useScrolledToEnd<HTMLDivElement>(lines);
  const recalled = useRef(0);
  const followKey = (event: KeyboardEvent) => {
    const input = event.currentTarget as HTMLInputElement;
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step) {
      event.preventDefault();
      const earlier = lines.filter((line) => line.startsWith(ECHO));
      recalled.current = Math.max(0, Math.min(recalled.current + step, earlier.length));
      input.value = earlier[earlier.length - recalled.current]?.slice(ECHO.length) ?? '';
    } else if (event.key === 'Enter' && input.value.trim() !== '') {
      void debug.execute(input.value);
      input.value = '';
      recalled.current = 0;
    }
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it */}
      <div class="scroll console" role="log" aria-label="Replies" tabIndex={0} ref={scroller}>
        {lines.map((line, i) => (
          <div key={i} class={line.startsWith(ECHO) ? 'quiet' : line.startsWith('error:') ? 'error' : undefined}>
            {line}
          </div>
        ))}
      </div>
      <input
        type="text"
        class="prompt"
        aria-label="Command"
        placeholder="A command, such as help, break irq or print [FLAG]"
        autocomplete="off"
        spellcheck={false}
        onKeyDown={followKey}
      />
    </>
  );
}
