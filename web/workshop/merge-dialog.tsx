/** Merges the open set with another into a new one, and asks about each clash. Neither source changes. */
import { useState } from 'preact/hooks';
import { entriesOf, FILE_NAMES, mostEntries } from '../../src/colony/workshop/entries.ts';
import { fieldLabel } from '../../src/colony/workshop/field-text.ts';
import { type Answer, findClashes, mergeRules } from '../../src/colony/workshop/merge.ts';
import type { OpenedSet, RuleSet } from '../../src/colony/workshop/rule-set.ts';
import { pickRuleSet } from './user-files.ts';
import { Button, Choices, Dialog } from './widgets.tsx';
import type { Workshop } from './workshop.ts';

const ANSWERS: Record<Answer, string> = { both: 'Keep both', ours: 'Keep mine', theirs: 'Take theirs' };

interface Props {
  workshop: Workshop;
  onClose(): void;
}

function Clashes({ workshop, other, onClose }: Props & { other: RuleSet }) {
  const { name, files } = workshop.set;
  const clashes = findClashes(files, other.files);
  const [answers, setAnswers] = useState(clashes.map((clash) => clash.answers[0]));
  const answerAll = (answer: Answer) =>
    setAnswers(clashes.map((clash, index) => (clash.answers.includes(answer) ? answer : answers[index])));
  const merged = mergeRules(files, other.files, answers);
  const merge = () => workshop.add({ name: `${name} + ${other.name}`, files: merged });
  const overfull = FILE_NAMES.filter(
    (file) => entriesOf(merged, file).length > (mostEntries(file) ?? Number.POSITIVE_INFINITY),
  );
  return (
    <form method="dialog" onSubmit={merge}>
      <p>
        {clashes.length === 0
          ? `Nothing in ${other.name} clashes with this set.`
          : `These have the same id in ${other.name}, but differ. If you keep both, theirs gets a new id.`}
      </p>
      <ul class="clashes">
        {clashes.map(({ file, id, fields, answers: offered }, index) => (
          <li key={`${file} ${id}`}>
            <div>
              {fieldLabel(file)} <b>{id}</b>
              <small>differs in {fields.join(', ')}</small>
            </div>
            <Choices
              label={`${file} ${id ?? ''}`}
              value={answers[index]}
              options={offered.map((answer) => [answer, ANSWERS[answer]])}
              onChange={(answer) => setAnswers(answers.with(index, answer))}
            />
          </li>
        ))}
      </ul>
      {overfull.map((file) => (
        <p key={file} class="problem warning">
          That makes {entriesOf(merged, file).length} {file}, and the game has room for {mostEntries(file)}. All are
          kept, for you to choose from.
        </p>
      ))}
      <div class="buttons">
        {clashes.length > 1 && (
          <span class="spring">
            <small>For all:</small>
            {Object.entries(ANSWERS).map(([answer, text]) => (
              <Button key={answer} class="plain" onClick={() => answerAll(answer as Answer)}>
                {text}
              </Button>
            ))}
          </span>
        )}
        <Button onClick={onClose}>Cancel</Button>
        <button type="submit" class="primary">
          Merge
        </button>
      </div>
    </form>
  );
}

export function MergeDialog({ workshop, onClose }: Props) {
  const [other, setOther] = useState<RuleSet>();
  const [failure, setFailure] = useState('');
  // A file that the other set lacks has nothing to say against ours.
  const takeFile = ({ name, files, borrowed }: OpenedSet) =>
    setOther({
      name,
      files: { ...files, ...Object.fromEntries(borrowed.map((file) => [file, workshop.files[file]])) },
    });
  return (
    <Dialog title={`Merge ${workshop.set.name} with ${other?.name ?? '…'}`} class="wide" onClose={onClose}>
      <small>The result is a new set. Both of these stay as they are.</small>
      {other ? (
        <Clashes workshop={workshop} other={other} onClose={onClose} />
      ) : (
        <>
          <div class="sources">
            <Button onClick={() => pickRuleSet().then(takeFile, (error) => setFailure(error.message))}>A file…</Button>
            {workshop.sets
              .filter((set) => set !== workshop.set)
              .map((set) => (
                <Button key={set.id} onClick={() => setOther(set)}>
                  {set.name}
                </Button>
              ))}
          </div>
          <p class="problem error" role="alert" hidden={!failure}>
            {failure}
          </p>
          <div class="buttons">
            <Button onClick={onClose}>Cancel</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
