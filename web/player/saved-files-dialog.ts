/** The list of what programs have saved, to download or delete. */

import { type FileChange, nameOf } from '../../src/drive/file-store.ts';
import { isCardChanges } from '../storage/card-changes.ts';
import type { SavedFile } from '../storage/saved-files.ts';
import { button, byId, download, element } from './dom.ts';
import { ask, warn } from './notices.ts';
import type { Player } from './player.ts';

type File = SavedFile & { change: Extract<FileChange, { kind: 'file' }> };

export async function showSavedFiles(player: Player): Promise<void> {
  const files = (await player.savedFiles.list()).filter((file): file is File => file.change.kind === 'file');
  const others = files.map(({ program }) => program).filter((program) => program !== player.programId);
  const sections = [...new Set([player.programId, ...others])].flatMap((program) => {
    const own = files.filter((file) => file.program === program);
    return own.length === 0 ? [] : [heading(own), ...own.map((file) => row(player, file))];
  });
  const nothing = element(
    'p',
    {},
    'Nothing yet. Files that a program saves are kept in this browser, and listed here.',
  );
  byId('file-list').replaceChildren(...(sections.length > 0 ? sections : [nothing]));
  const dialog = byId<HTMLDialogElement>('files');
  if (!dialog.open) dialog.showModal();
}

function heading(files: File[]): HTMLElement {
  const [{ program }] = files;
  const downloadAll = async () => {
    const { zipSync } = await import('./zip.ts');
    const entries = files.map(({ change }) => [change.path, change.data]);
    download(`${nameOf(program)}-saves.zip`, zipSync(Object.fromEntries(entries)));
  };
  const extras = files.length > 1 ? [button('Download all', downloadAll)] : [];
  return element('div', { className: 'file-row' }, element('h3', {}, program), ...extras);
}

function row(player: Player, { program, change, isStored }: File): HTMLElement {
  const { path, data, modified } = change;
  const isCard = isCardChanges(path);
  // The drive's times have no zone, so they are shown as they are.
  const time = new Date(modified).toLocaleString(undefined, {
    timeZone: 'UTC',
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const facts = element(
    'small',
    {},
    `${data.length.toLocaleString()} bytes${isCard ? ' written to the card' : ''}, ${time}`,
  );
  const label = element('div', {}, path, facts);
  if (!isStored) label.append(element('small', { className: 'unstored' }, 'Not stored: lost when this tab closes'));

  const save = button('Download', async () => {
    if (!isCard) return download(nameOf(path), data);
    const image = await player.cardImage(path, data);
    if (image) download(nameOf(program), image);
    else facts.textContent = `Open ${nameOf(program)} first: only the changes to it are kept here.`;
  });
  const remove = button('Delete', async () => {
    if (!(await ask(`Delete ${path}? This cannot be undone.`, ['Delete it']))) return;
    await player.savedFiles
      .discard(program, path)
      .catch((error) => warn('storage', `${path} was not deleted: ${error}`));
    await showSavedFiles(player);
  });
  save.ariaLabel = `Download ${path}`;
  remove.ariaLabel = `Delete ${path}`;
  return element('div', { className: 'file-row' }, label, save, remove);
}
