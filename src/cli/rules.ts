/** `x16 rules`: checks a rule set of Asteroid Commander, and builds the game with it. */
import { mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { formatProblem } from '../colony/rules/problems.ts';
import { gameFiles } from '../colony/workshop/game-files.ts';
import { countProblems, hasErrors, reviewRules } from '../colony/workshop/review.ts';
import { BUNDLED_SET, openRuleSet, type RuleSet, SET_FILES, zipFiles } from '../colony/workshop/rule-set.ts';
import { FileError } from '../core/file-error.ts';
import { onHost, packagePath, readHostFile, statHostFile } from './host-files.ts';
import { writeOutput } from './outputs.ts';

const SET_HELP = 'a folder or zip of rule files, or one of them (default: the bundled set)';

/** Keeps a file's control characters from reaching the terminal. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, '?');

function readFolder(folder: string, isWanted: (name: string) => boolean = () => true): [string, Uint8Array][] {
  const names = onHost(folder, () => readdirSync(folder)).filter(isWanted);
  return names.map((name) => [name, readHostFile(join(folder, name))]);
}

function readSet(source: string | undefined): RuleSet {
  if (source === undefined) return BUNDLED_SET;
  const found = statHostFile(source).isDirectory()
    ? readFolder(source, (name) => SET_FILES.includes(name.toLowerCase()))
    : [[source, readHostFile(source)] as const];
  const set = openRuleSet(
    resolve(source),
    found.map(([path, data]) => ({ path, data })),
  );
  if (set.borrowed.length > 0) process.stdout.write(`From the bundled set: ${set.borrowed.join(', ')}\n`);
  return set;
}

/** Lists every problem, and throws if one is an error. */
function checkSet(source: string | undefined): RuleSet {
  const set = readSet(source);
  const { problems } = reviewRules(set.files);
  for (const problem of problems) process.stderr.write(`${problem.severity}: ${printable(formatProblem(problem))}\n`);
  const summary = countProblems(problems);
  if (hasErrors(problems)) throw new FileError(source ?? set.name, summary);
  process.stdout.write(`${printable(set.name)}: ${summary}\n`);
  return set;
}

function buildSet(source: string | undefined, { output }: { output: string }): void {
  const files = gameFiles(checkSet(source).files, new Map(readFolder(packagePath('roms', 'asteroid'))));
  if (/\.zip$/i.test(output)) {
    if (source !== undefined && resolve(source) === resolve(output))
      throw new FileError(output, 'is the rule set itself');
    writeOutput(output, zipFiles(files));
  } else {
    onHost(output, () => mkdirSync(output, { recursive: true }));
    for (const [name, bytes] of files) writeOutput(join(output, name), bytes);
  }
  process.stdout.write(`${output}: ${files.size} files; start ASTEROID.PRG\n`);
}

export function rulesCommand(): Command {
  const rules = new Command('rules').description('check or build a rule set of Asteroid Commander');
  // Subcommands take the settings that their parent has when they are made, which is before it joins `x16`.
  rules.exitOverride();
  rules
    .command('check')
    .description('list the errors and warnings of a rule set')
    .argument('[set]', SET_HELP)
    .action((source?: string) => void checkSet(source));
  rules
    .command('build')
    .description('write the game with a rule set, ready for an X16')
    .argument('[set]', SET_HELP)
    .requiredOption('-o, --output <dir>', 'the folder to write, or a name that ends in .zip')
    .action(buildSet);
  return rules;
}
