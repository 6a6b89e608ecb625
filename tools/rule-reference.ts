/** Writes docs/rule-files.md from the schema that checks the rule files: `tsx tools/rule-reference.ts`. */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { packagePath } from '../src/cli/host-files.ts';
import type { Field } from '../src/colony/rules/fields.ts';
import { FILE_NAMES, type FileName, fieldsOfFile, mostEntries } from '../src/colony/workshop/entries.ts';
import { rangeText } from '../src/colony/workshop/field-text.ts';

export const REFERENCE_PATH = packagePath('docs', 'rule-files.md');

const INTRODUCTION = `# Rule files

<!-- Written by tools/rule-reference.ts from src/colony/rules/schema.ts. Do not edit. -->

Every field of Asteroid Commander's rule files, from the schema that checks them. [The Workshop](workshop.md) edits them,
[the rules](game-rules.md) say how they play, and \`designs.json\` is described [with the engine](game-engine.md#building-designs).

The files are JSON, and numbers are whole. A field with a number for each of some goods is an object, such as
\`{ "metal": 20 }\`. A wrong value or an unknown field is an error. An id that is in no file is dropped, with a warning.
`;

function defaultText({ required, default: usual }: Field): string {
  if (required) return 'required';
  return usual === undefined || typeof usual === 'object' ? 'none' : `\`${usual}\``;
}

function rows(fields: readonly Field[], prefix = ''): string[] {
  return fields.flatMap((field) => [
    `| \`${prefix}${field.name}\` | ${field.meaning} | ${field.unit ?? ''} | ${rangeText(field)} | ${defaultText(field)} |`,
    ...rows(field.fields ?? [], `${prefix}${field.name}[].`),
  ]);
}

function section(file: FileName): string {
  const most = mostEntries(file);
  return [
    `## ${file}.json\n`,
    most === undefined ? 'One object.\n' : `A list of up to ${most} entries.\n`,
    '| field | meaning | unit | range | default |',
    '| --- | --- | --- | --- | --- |',
    ...rows(fieldsOfFile(file)),
    '',
  ].join('\n');
}

export function ruleReference(): string {
  return [INTRODUCTION, ...FILE_NAMES.filter((file) => fieldsOfFile(file).length > 0).map(section)].join('\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(REFERENCE_PATH, ruleReference());
