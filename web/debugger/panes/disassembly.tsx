/** The machine code round the current instruction, or round the place on show. */

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hex } from '../../../src/core/text.ts';
import type { Address, Instruction, Status } from '../../../src/debugger/types.ts';
import { isAt } from '../format.ts';
import { scrollTo } from '../scrolling.ts';
import { stopMark } from '../source/source-pane.tsx';
import { Pane, type PaneProps, useView } from '../widgets.tsx';

const ROWS = 96;
const ROWS_BEFORE = 32;
const PAGE_ROWS = 10;
/** The listing is fetched again round the selection when that comes this near its end. */
const MARGIN_ROWS = 12;

export function Disassembly({ debug, status }: PaneProps & { status: Status }) {
  const { focus } = debug;
  const [moved, setMoved] = useState<{ from: typeof focus; selected: Address; centre: Address }>();
  const start = focus.at ?? status.place;
  const { selected, centre } = moved?.from === focus ? moved : { selected: start, centre: start };
  const rows =
    useView(debug, 'stopped', () => debug.view('disassemble', centre, ROWS, ROWS_BEFORE), [
      centre.address,
      centre.bank,
    ]) ?? [];
  const index = rows.findIndex((row) => isAt(row, selected));

  const list = useRef<HTMLDivElement>(null);
  const selectedRow = () => list.current?.querySelector('[aria-selected=true]');
  useLayoutEffect(() => scrollTo(list.current, selectedRow(), 'middle'), [rows]);
  useLayoutEffect(() => scrollTo(list.current, selectedRow(), 'nearest'), [moved]);

  const select = (wanted: number) => {
    const row = rows[Math.max(0, Math.min(wanted, rows.length - 1))];
    const at = { address: row.address, bank: row.bank };
    const isNearEnd = wanted < MARGIN_ROWS || wanted >= rows.length - MARGIN_ROWS;
    debug.cursor = at;
    setMoved({ from: focus, selected: at, centre: isNearEnd ? at : centre });
  };
  const followKey = (event: KeyboardEvent) => {
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE_ROWS, PageDown: PAGE_ROWS }[event.key];
    if (event.key === 'Enter' && index >= 0) debug.reveal(rows[index]);
    if (!step || rows.length === 0) return;
    event.preventDefault();
    select(index + step);
  };
  const followClick = ({ target, detail }: MouseEvent) => {
    const row = (target as HTMLElement).closest<HTMLElement>('[data-row]');
    if (!row) return;
    const at = Number(row.dataset.row);
    const { address, bank } = rows[at];
    if ((target as HTMLElement).matches('.stop')) void debug.toggleBreakpoint({ address, bank });
    else if (detail > 1) debug.reveal(rows[at]);
    else select(at);
  };
  const takeCursor = () => {
    debug.cursor = { address: selected.address, bank: selected.bank };
  };
  // The source pane moves the cursor at each stop, but it belongs here while this pane has the focus or no source shows.
  useLayoutEffect(() => {
    if (document.activeElement === list.current || !focus.source) takeCursor();
  });

  const bank = selected.bank === undefined ? undefined : <span class="quiet">bank {selected.bank}</span>;
  return (
    <Pane title="Disassembly" kind="disassembly" tools={bank}>
      <div
        class="scroll"
        ref={list}
        role="listbox"
        tabIndex={0}
        aria-label="Instructions"
        aria-activedescendant={index < 0 ? undefined : `instruction-${index}`}
        onKeyDown={followKey}
        onClick={followClick}
        onFocus={takeCursor}
      >
        {rows.map((row, i) => (
          <Row
            key={row.address}
            debug={debug}
            row={row}
            index={i}
            isSelected={i === index}
            isCurrent={debug.activity === 'stopped' && isAt(row, status.place)}
          />
        ))}
      </div>
    </Pane>
  );
}

function Row(props: PaneProps & { row: Instruction; index: number; isSelected: boolean; isCurrent: boolean }) {
  const { row } = props;
  const [breakpoint] = props.debug.breakpointsAt(row);
  const [mnemonic, ...operand] = row.text.split(' ');
  return (
    <>
      {row.name && <div class="name">{row.name}:</div>}
      <div
        id={`instruction-${props.index}`}
        role="option"
        tabIndex={-1}
        data-row={props.index}
        class={props.isCurrent ? 'current' : undefined}
        aria-selected={props.isSelected}
        title={row.text}
      >
        <span class={`stop ${breakpoint ? stopMark(breakpoint) : 'code'}-stop`} />
        <span class="address">{hex(row.address, 4)}</span>
        <span class="bytes">{row.bytes.map((value) => hex(value, 2)).join('')}</span>
        <span class="text">
          <b>{mnemonic}</b> {operand.join(' ')}
        </span>
      </div>
    </>
  );
}
