/** The player page's entry point: joins its parts, and starts the first program. */

import type { PageLaunch } from '../../src/core/page-launch.ts';
import { recallRom } from '../storage/remembered-rom.ts';
import { sourceEdits } from '../storage/source-edits.ts';
import { connectFocus, connectMenu, connectTools, showState } from './controls.ts';
import { Display } from './display.ts';
import { byId } from './dom.ts';
import { connectKeyboard } from './input/keyboard.ts';
import { connectPointer } from './input/pointer.ts';
import { connectScreenKeys } from './input/screen-keys.ts';
import type { Send } from './input/send.ts';
import { inform, warn } from './notices.ts';
import { Opener } from './opener.ts';
import { Player } from './player.ts';
import { showSavedFiles } from './saved-files-dialog.ts';
import { fetchFile, firstChoice } from './sources.ts';
import { connectTimeControls, toggleDebugger } from './time-controls.ts';
import { connectDrops, connectPicker } from './user-files.ts';

const canvas = byId<HTMLCanvasElement>('picture');
const display = new Display(canvas, byId('stage'));
const seeFiles = { 'Saved files…': () => showSavedFiles(player) };

const player: Player = new Player(display, {
  changed: () => showState(player),
  needsRom(choice, message) {
    opener.waitingForRom = choice;
    const advice = 'Drop the official ROM (rom.bin) on this page, or pick it here.';
    warn('opening', `${message.replace(/\.?$/, '.')} ${advice}`, { 'Pick the ROM…': () => byId('rom-input').click() });
  },
  refused(path, cause) {
    const { name, message } = cause as Error;
    const why = name === 'QuotaExceededError' ? 'is full' : `is blocked or failing (${message})`;
    warn('storage', `${path} is kept only until this tab closes: the browser's storage ${why}. Download it.`, seeFiles);
  },
  recovered: () => inform('storage', "All saved files are now in the browser's storage."),
  clashed: (path, copy) => warn('storage', `Another tab also saved ${path}. Its file is kept as ${copy}.`, seeFiles),
});
const opener = new Opener(player);

const send: Send = (event) => player.send(event);
connectPointer(display, send);
const firstControl = () => document.querySelector<HTMLElement>('.notice button, .toolbar button') ?? byId('pause');
connectKeyboard(canvas, send, () => firstControl().focus());
connectScreenKeys(byId('keys'), byId<HTMLInputElement>('typing'), send);
connectTools(player);
connectTimeControls(player);
connectMenu(player, opener);
connectFocus(canvas);
connectDrops(byId('drop-target'), (read) => opener.openFiles(read));
connectPicker(byId('file-input'), (read) => opener.openFiles(read));
connectPicker(byId('folder-input'), (read) => opener.openFiles(read));
connectPicker(byId('rom-input'), (read) => opener.openFiles(read, true));
window.addEventListener('beforeunload', (event) => player.savedFiles.hasUnstored && event.preventDefault());

async function startFirstProgram(): Promise<void> {
  const launch: PageLaunch = JSON.parse(byId('launch').textContent);
  const query = new URLSearchParams(location.search);
  const choice = firstChoice(query, launch);
  const rom = await (launch.rom ? fetchFile(launch.rom.url, launch.rom.name) : recallRom());
  // If it fails, Reset and Restart try it again.
  player.selection = { ...player.selection, choice, rom, ramKb: launch.ramKb ?? player.selection.ramKb };
  if (query.has('debug')) await toggleDebugger(player, query.get('debug') ?? undefined);
  if (!(await player.open())) return;
  if (launch.fast) player.set({ fast: true });
  if (!player.tool && (await sourceEdits.list(player.programId).catch(() => [])).length > 0) {
    inform('page', 'This is the original program. Your edits are kept: press F12, then Assemble and run.');
  }
}

startFirstProgram().catch((error) => warn('opening', error.message));
