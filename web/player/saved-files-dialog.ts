/** The list of what programs have saved, to download, delete or add to. */

import { FileError } from '../../src/core/file-error.ts';
import { type FileChange, MAX_WRITTEN_BYTES, nameOf } from '../../src/drive/file-store.ts';
import { isCardChanges } from '../storage/card-changes.ts';
import { storageFault } from '../storage/database.ts';
import type { SavedFile } from '../storage/saved-files.ts';
import { localTime } from '../worker/local-time.ts';
import { button, byId, download, element, onClick, showDialog } from './dom.ts';
import { ask, warn } from './notices.ts';
import type { Player } from './player.ts';
import { bytesOf } from './user-files.ts';

type ListedFile = SavedFile & { change: Extract<FileChange, { kind: 'file' }> };

const dialog = () => byId<HTMLDialogElement>('files');

export function connectSavedFiles(player: Player): void {
  const input = byId<HTMLInputElement>('saved-file-input');
  onClick('show-files', () => showSavedFiles(player));
  onClick('add-file', () => input.click());
  input.addEventListener('change', () => {
    const [file] = input.files ?? [];
    input.value = '';
    dialog().close();
    if (file) add(player, file).catch((error) => warn('opening', error.message));
  });
}

async function add(player: Player, file: File): Promise<void> {
  if (file.size === 0) throw new FileError(file.name, 'is empty');
  if (file.size > MAX_WRITTEN_BYTES) {
    throw new FileError(file.name, `is larger than a program can save, ${MAX_WRITTEN_BYTES >> 20} MB`);
  }
  const { programId, title, savedFiles } = player;
  const data = await bytesOf(file.name, file);
  const { path, copy } = await savedFiles.add(programId, {
    kind: 'file',
    path: file.name,
    data,
    modified: localTime(),
  });
  const kept = copy ? ` The file that it replaced is kept as ${copy}.` : '';
  warn('opening', `${title} will find ${path} at its next start.${kept}`, { Restart: () => player.open() });
}

export async function showSavedFiles(player: Player): Promise<void> {
  const { files: all, fault } = await player.savedFiles.list();
  const files = all.filter((file): file is ListedFile => file.change.kind === 'file');
  const others = files.map(({ program }) => program).filter((program) => program !== player.programId);
  const sections = [...new Set([player.programId, ...others])].flatMap((program) => {
    const own = files.filter((file) => file.program === program);
    return own.length === 0 ? [] : [heading(own), ...own.map((file) => row(player, file))];
  });
  const note = fault
    ? `Stored files cannot be read: ${storageFault(fault)}.`
    : files.length === 0 && 'Nothing yet. Files that a program saves are kept in this browser, and listed here.';
  byId('file-list').replaceChildren(...(note ? [element('p', {}, note)] : []), ...sections);
  byId('add-file').hidden = player.programId === '';
  showDialog(dialog());
}

function heading(files: ListedFile[]): HTMLElement {
  const [{ program }] = files;
  const downloadAll = async () => {
    const { zipSync } = await import('./zip.ts');
    const entries = files.map(({ change }) => [change.path, change.data]);
    download(`${nameOf(program)}-saves.zip`, zipSync(Object.fromEntries(entries)));
  };
  const extras = files.length > 1 ? [button('Download all', downloadAll)] : [];
  return element('div', { className: 'file-row' }, element('h3', {}, program), ...extras);
}

function row(player: Player, { program, change, isStored }: ListedFile): HTMLElement {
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
    try {
      await player.savedFiles.discard(program, path);
      await showSavedFiles(player);
    } catch (error) {
      dialog().close();
      warn('storage', `${path} was not deleted: ${storageFault(error)}.`);
    }
  });
  save.ariaLabel = `Download ${path}`;
  remove.ariaLabel = `Delete ${path}`;
  return element('div', { className: 'file-row' }, label, element('div', { className: 'actions' }, save, remove));
}
