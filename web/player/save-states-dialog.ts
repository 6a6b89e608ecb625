/** The running program's save states: to make, load, download or delete. */

import { type SaveState, saveStates } from '../storage/save-states.ts';
import { button, byId, download, element } from './dom.ts';
import { ask, inform, warn } from './notices.ts';
import type { Player } from './player.ts';

const dialog = () => byId<HTMLDialogElement>('states');

const fileName = (player: Player, { time }: SaveState) =>
  `${player.fileStem}-${new Date(time).toISOString().slice(0, 19).replace(/\D/g, '')}.x16state`;

export async function saveState(player: Player): Promise<void> {
  const { connection, display, programId } = player;
  const [data, png] = await Promise.all([connection.answer(connection.emulator.saveState()), display.screenshot()]);
  if (!data) return;
  const state = { time: Date.now(), data, picture: png ? new Uint8Array(await png.arrayBuffer()) : undefined };
  try {
    await saveStates.put(programId, state.time, state);
    if (dialog().open) await showSaveStates(player);
    else inform('storage', 'The state is saved. It is under “Save states” in the menu.');
  } catch {
    dialog().close();
    warn('storage', "The state could not be kept: this browser's storage is full or blocked.", {
      'Download it': () => download(fileName(player, state), data),
    });
  }
}

export async function showSaveStates(player: Player): Promise<void> {
  const states = await saveStates.list(player.programId).catch(() => []);
  const nothing = element('p', {}, `None yet for ${player.title}. A downloaded state can be dropped on the page.`);
  byId('state-list').replaceChildren(
    ...(states.length > 0 ? states.reverse().map((state) => row(player, state)) : [nothing]),
  );
  if (!dialog().open) dialog().showModal();
}

function row(player: Player, state: SaveState): HTMLElement {
  const when = new Date(state.time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
  const label = element('div', { className: 'state' }, when);
  if (state.picture) {
    const src = URL.createObjectURL(new Blob([state.picture as Uint8Array<ArrayBuffer>], { type: 'image/png' }));
    label.prepend(element('img', { src, alt: '', onload: () => URL.revokeObjectURL(src) }));
  }
  const path = fileName(player, state);
  const load = () => {
    dialog().close();
    void player.open({}, { state: { path, data: state.data } });
  };
  const remove = async () => {
    if (!(await ask(`Delete the state of ${when}? This cannot be undone.`, ['Delete it']))) return;
    await saveStates
      .remove(player.programId, state.time)
      .catch((error) => warn('storage', `It was not deleted: ${error}`));
    await showSaveStates(player);
  };
  const actions = [
    button('Load', load),
    button('Download', () => download(path, state.data)),
    button('Delete', remove),
  ];
  return element('div', { className: 'file-row' }, label, ...actions);
}
