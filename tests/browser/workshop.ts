/** Works the Workshop's page. */
import type { Tab } from './harness.ts';

export const WORKSHOP = { address: 'workshop/index.html', device: { viewport: { width: 1366, height: 768 } } };

export function inWorkshop(tab: Tab) {
  const { page } = tab;
  const press = (name: string | RegExp) => tab.press(name);
  return {
    page,
    press,
    field: (name: string) => page.locator(`[data-field=${name}]`),
    entry: (name: string) => page.locator('.entries').getByRole('option', { name, exact: true }),
    download: async (button: string | RegExp) => (await tab.download(() => press(button))).data,
    async pick(button: string, name: string, content: Uint8Array | string) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(button)]);
      await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
    },
  };
}
