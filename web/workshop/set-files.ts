/** Rule sets to and from the user's disk. */
import { freshId } from '../../src/colony/workshop/entries.ts';
import { type OpenedSet, openRuleSet, type RuleSet } from '../../src/colony/workshop/rule-set.ts';
import { download } from '../player/dom.ts';
import { pickFiles } from './widgets.tsx';

export async function pickRuleSet(): Promise<OpenedSet> {
  const files = await pickFiles('.zip,.json', true);
  return openRuleSet(files[0].path, files);
}

export function downloadZip({ name }: RuleSet, content: 'rules' | 'game', zip: Uint8Array): void {
  download(`${freshId(name, [])}-${content}.zip`, zip);
}
