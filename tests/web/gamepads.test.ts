import { expect, test } from 'vitest';
import { Gamepads } from '../../web/player/input/gamepads.ts';

const pad = (pressed = [], axes = [0, 0]) => ({
  buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: pressed.includes(i) })),
  axes,
});

function eventsAtLast(...polls) {
  let events = [];
  const gamepads = new Gamepads((event) => events.push(event));
  for (const pads of polls) {
    events = [];
    gamepads.poll(pads);
  }
  return events;
}

test('plugs a pad into the port of its index, with the bottom face button as B', () => {
  expect(eventsAtLast([null, pad([0])])).toEqual([
    { type: 'plug', pad: 2, connected: true },
    { type: 'pad', pad: 2, button: 'B', down: true },
  ]);
});

test('sends changes only', () => {
  expect(eventsAtLast([pad([9])], [pad([9])])).toEqual([]);
  expect(eventsAtLast([pad([9])], [pad()])).toEqual([{ type: 'pad', pad: 1, button: 'Start', down: false }]);
  expect(eventsAtLast([pad([9])], [null])).toEqual([{ type: 'plug', pad: 1, connected: false }]);
});

test('takes a firm push of the stick as a direction', () => {
  expect(eventsAtLast([pad()], [pad([], [0.2, -0.9])])).toEqual([{ type: 'pad', pad: 1, button: 'Up', down: true }]);
});
