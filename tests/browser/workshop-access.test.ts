/** The Workshop on a phone, and by keyboard alone. */
import { expect } from 'vitest';
import { eventually, PHONE, test } from './harness.ts';
import { inWorkshop, WORKSHOP } from './workshop.ts';

/** The controls that pass the edge of the screen, but for those in the two strips that scroll sideways. */
const cutOff = () =>
  [...document.querySelectorAll('button, input, select, textarea, canvas, output')]
    .filter((each) => !each.closest('.tabs') && each.getBoundingClientRect().right > innerWidth)
    .map((each) => each.outerHTML);

test('on a phone, all controls are on the screen, and a finger paints a stroke', async ({ visit }) => {
  const { page, press } = inWorkshop(await visit({ ...WORKSHOP, device: PHONE }));
  for (const button of ['Edit a copy', 'File', 'Scenarios', 'Units', 'Battle calculator', 'Close', 'Icons']) {
    await press(button);
    expect(await page.evaluate(cutOff), button).toEqual([]);
    if (button === 'File') await page.keyboard.press('Escape');
  }

  const session = await page.context().newCDPSession(page);
  for (const [pixel, type] of ['touchStart', 'touchMove', 'touchMove'].entries()) {
    const { x, y, width } = await page.locator(`#pixel-${pixel}`).boundingBox();
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + width / 2, y: y + width / 2 }] });
  }
  await eventually(() => page.locator('#pixel-2').getAttribute('aria-label')).toBe("The side's colour");
});

test('a key that takes its own control away leaves the focus in the page', async ({ visit }) => {
  const { page } = inWorkshop(await visit(WORKSHOP));
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  for (const [name, after] of [
    ['Edit a copy', 'Editor'],
    ['Move down', 'Move down'],
    ['Undo', 'Undo'],
    ['File', 'File'],
    ['Rename…', 'Name of the set'],
    ['Save', 'File'],
    ['Cost and recipe', 'Editor'],
  ]) {
    await page.getByRole('button', { name, exact: true }).press('Enter');
    await eventually(focused).toBe(after);
  }
});
