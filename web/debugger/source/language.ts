/** Colours for ca65 assembly and for C. They only look at words, and parse nothing. */

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';

const C_KEYWORDS =
  /^(break|case|char|const|continue|default|do|else|enum|extern|for|goto|if|int|long|register|return|short|signed|sizeof|static|struct|switch|typedef|union|unsigned|void|volatile|while)\b/;

const ASSEMBLY = StreamLanguage.define<{ hasOperation: boolean }>({
  languageData: { commentTokens: { line: ';' } },
  startState: () => ({ hasOperation: false }),
  token(stream, state) {
    if (stream.sol()) state.hasOperation = false;
    if (stream.eatSpace()) return null;
    if (stream.match(/^;.*/)) return 'comment';
    if (stream.match(/^"[^"]*"?|^'.'/)) return 'string';
    if (stream.match(/^(\$[\da-f]+|%[01]+|\d\w*)/i)) return 'number';
    if (!state.hasOperation && stream.match(/^@?\w*:(?![:=+-])|^\w+(?=\s*:?=)/)) return 'labelName';
    const isFirst = !state.hasOperation;
    state.hasOperation = true;
    if (stream.match(/^\.\w+/)) return 'meta';
    if (stream.match(/^@?\w+/)) return isFirst ? 'keyword' : null;
    stream.next();
    return null;
  },
});

const C = StreamLanguage.define<{ inComment: boolean }>({
  startState: () => ({ inComment: false }),
  token(stream, state) {
    if (state.inComment || stream.match('/*')) {
      state.inComment = !stream.match(/^.*?\*\//);
      if (state.inComment) stream.skipToEnd();
      return 'comment';
    }
    if (stream.match(/^\/\/.*/)) return 'comment';
    if (stream.match(/^"(\\.|[^"])*"?|^'(\\.|[^'])*'/)) return 'string';
    if (stream.match(/^#\s*\w+/)) return 'meta';
    if (stream.match(/^\d\w*/)) return 'number';
    if (stream.match(C_KEYWORDS)) return 'keyword';
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
});

const COLOURS = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, color: 'var(--comment)' },
    { tag: tags.keyword, color: 'var(--accent)' },
    { tag: tags.meta, color: 'var(--directive)' },
    { tag: tags.labelName, color: 'var(--label)' },
    { tag: [tags.number, tags.string], color: 'var(--literal)' },
  ]),
);

export function languageOf(file: string): Extension {
  if (/\.cfg$/i.test(file)) return [];
  return [/\.[ch]$/i.test(file) ? C : ASSEMBLY, COLOURS];
}
