/** The rows of an ld65 `.dbg` file, by kind and id. */
import { FileError } from '../../core/file-error.ts';

export type Row = Partial<Record<string, string>>;

const FIELD = /(?:^|,)(\w+)=(?:"([^"]*)"|([^,]*))/g;

export class Tables {
  private readonly tables = new Map<string, Map<string, Row>>();

  constructor(
    private readonly name: string,
    text: string,
  ) {
    for (const line of text.split('\n')) {
      const [, kind, fields] = /^(\w+)\s+(.*)/.exec(line.trim()) ?? [];
      if (!kind) continue;
      const row: Row = Object.fromEntries(
        [...fields.matchAll(FIELD)].map(([, key, text, bare]) => [key, text ?? bare]),
      );
      this.tables.set(kind, (this.tables.get(kind) ?? new Map()).set(row.id ?? '', row));
    }
    const major = this.all('version')[0]?.major;
    if (major !== '2') throw new FileError(name, `is a version ${major} .dbg file, and only version 2 is known`);
    for (const kind of ['line', 'span', 'sym']) {
      if (this.all(kind).length < Number(this.all('info')[0]?.[kind]))
        throw this.damaged(`some ${kind} lines are missing`);
    }
  }

  all(kind: string): Row[] {
    return [...(this.tables.get(kind)?.values() ?? [])];
  }

  get(kind: string, id: string | undefined): Row {
    const row = this.tables.get(kind)?.get(id ?? '');
    if (!row) throw this.damaged(`there is no ${kind} ${id}`);
    return row;
  }

  number(row: Row, field: string): number {
    const value = Number(row[field]);
    if (!Number.isInteger(value) || value < 0) throw this.damaged(`a ${field} is not a number`);
    return value;
  }

  damaged(why: string): FileError {
    return new FileError(this.name, `is cut off or damaged: ${why}`);
  }
}

export function fileOf(tables: Tables, line: Row): string {
  return (tables.get('file', line.file).name ?? '').replaceAll('\\', '/');
}
