import { parse, type Word } from 'unbash';
import { parseLine } from './shell.ts';

const ANY = Symbol('any');
type Pattern<T> = (T | typeof ANY)[];

/** Words, each of characters. A `*` alone stands for any words or none, and one in a word for any characters. */
export type CommandPattern = Pattern<Pattern<string>>;

/** `undefined` unless the text is one plain command. */
export function readPattern(text: string): CommandPattern | undefined {
  const { commands, obstacle } = parseLine(text);
  const command = obstacle || commands.length !== 1 ? undefined : parse(text).commands[0]?.command;
  if (command?.type !== 'Command' || !command.name || command.redirects.length > 0) return undefined;
  const words = [command.name, ...command.args].filter((word) => word.type === 'Word');
  return words.map((word) => (word.text === '*' ? ANY : charactersOf(word)));
}

/** A star in quotes is only a star. */
function charactersOf({ parts, value }: Word): Pattern<string> {
  if (!parts?.some((part) => part.type === 'Glob' && part.kind === 'star')) return [...value];
  return parts.flatMap((part): Pattern<string> => {
    if (part.type === 'Glob' && part.kind === 'star') return [ANY];
    const pieces = part.type === 'DoubleQuoted' ? part.parts : [part];
    return pieces.flatMap((piece) => [...('value' in piece ? piece.value : piece.text)]);
  });
}

export function matchesWords(pattern: CommandPattern, words: string[]): boolean {
  return matches(pattern, words, (characters, word) => matches(characters, [...word], Object.is));
}

/** Only ever goes back to the latest wildcard, so no input can make it slow. */
function matches<P, T>(pattern: Pattern<P>, items: T[], fits: (wanted: P, item: T) => boolean): boolean {
  let [next, wildcard, taken] = [0, -1, 0];
  for (let index = 0; index < items.length; ) {
    const wanted = pattern[next];
    if (wanted === ANY) [wildcard, taken, next] = [next, index, next + 1];
    else if (wanted !== undefined && fits(wanted, items[index] as T)) [next, index] = [next + 1, index + 1];
    else if (wildcard < 0) return false;
    else [next, index] = [wildcard + 1, ++taken];
  }
  return pattern.slice(next).every((wanted) => wanted === ANY);
}

/** The pattern that matches these words and no others. */
export function exactPattern(words: string[]): string {
  return words.map((word) => (/^[\w./:@%+,=~-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}
