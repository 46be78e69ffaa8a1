import type { RuleTerms } from '@echo/envelope';
import { parse, type Word } from 'unbash';
import { parseLine } from './shell.ts';

const ANY = Symbol('any');
/** Short options written together. Anything longer is more likely a word, as in `find -delete`. */
const BUNDLE = /^-[a-z]{1,3}$/i;
type Pattern<T> = (T | typeof ANY)[];

/** Words, each of characters. A `*` alone stands for any words or none, and one in a word for any characters. */
export type CommandPattern = Pattern<Pattern<string>>;

const patterns = new WeakMap<RuleTerms, CommandPattern | undefined>();

export function patternOf(rule: RuleTerms): CommandPattern | undefined {
  if (!patterns.has(rule)) patterns.set(rule, rule.command === undefined ? undefined : readPattern(rule.command));
  return patterns.get(rule);
}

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
  return matches(pattern, words, matchesWord);
}

/** Whether the pattern has a word for this one, and not just a lone `*`. */
export function names(pattern: CommandPattern, word: string): boolean {
  return pattern.some((wanted) => wanted !== ANY && matchesWord(wanted, word));
}

/** The pattern's options may stand anywhere, among others. A star at its very end also takes further arguments. */
export function withOptionsAnywhere(pattern: CommandPattern, words: string[]): boolean {
  const last = pattern.at(-1);
  const operands = pattern.filter((wanted) => wanted === ANY || !isOption(wanted));
  const open: CommandPattern = last !== ANY && last?.at(-1) === ANY ? [ANY] : [];
  const given = words.filter((word) => !isOption(word));
  return hasOptions(pattern, words) && matchesWords([...operands, ...open], given);
}

/** The same program, with the pattern's other words in order among any others. */
export function resembles(pattern: CommandPattern, words: string[]): boolean {
  const operands = pattern.filter((wanted) => wanted === ANY || !isOption(wanted));
  const spaced = operands.flatMap((wanted): CommandPattern => [wanted, ANY]);
  return hasOptions(pattern, words) && matchesWords(spaced, words);
}

export function isOption(word: string | Pattern<string>): boolean {
  return word[0] === '-' && word.length > 1;
}

function hasOptions(pattern: CommandPattern, words: string[]): boolean {
  const letters = words.filter((word) => BUNDLE.test(word)).join('');
  return pattern.every((wanted) => {
    if (wanted === ANY || !isOption(wanted) || words.some((word) => matchesWord(wanted, word))) return true;
    const text = wanted.includes(ANY) ? '' : wanted.join('');
    return BUNDLE.test(text) && [...text].every((letter) => letters.includes(letter));
  });
}

function matchesWord(characters: Pattern<string>, word: string): boolean {
  return matches(characters, [...word], Object.is);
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
