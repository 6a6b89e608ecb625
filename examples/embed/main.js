import { assemble, X16 } from 'asteroid-x16';

const FRAME_MS = 16.8;
const MOST_FRAMES_AT_ONCE = 4;

const typewriter = assemble(`
        .include "kernal.inc"
CLEAR_SCREEN = $93
        lda #CLEAR_SCREEN
print:  jsr CHROUT
wait:   wai
        jsr GETIN
        beq wait
        bra print
`);

const x16 = new X16();
x16.start(typewriter);

const canvas = document.querySelector('canvas');
for (const name of ['keydown', 'keyup']) {
  canvas.addEventListener(name, (event) => x16.input({ type: 'key', code: event.code, down: name === 'keydown' }));
}
canvas.addEventListener('blur', () => x16.input({ type: 'release' }));

let shown = 0;
requestAnimationFrame(function show(now) {
  const due = Math.floor(now / FRAME_MS);
  const isRunning = x16.runFrames(Math.min(due - shown, MOST_FRAMES_AT_ONCE));
  shown = due;
  canvas.getContext('2d').putImageData(new ImageData(x16.frame(), canvas.width), 0, 0);
  if (isRunning) requestAnimationFrame(show);
});
