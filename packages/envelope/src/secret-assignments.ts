// `NAME=value` and `name: value`, which in a .env file hold a secret and in source code mostly do not.
import { LITERAL, looksGenerated, REDACTED } from './secret-values.ts';

export const SECRET_WORD: string =
  /secret(?:[_-]?key(?:[_-]?base)?)?|token|passw(?:or)?d|passphrase|[_-]p(?:ass|wd)|credentials?|(?:api|access|private|signing|encryption|master)[_-]?key/
    .source;

const NAME = `(?<name>${SECRET_WORD}|_key)(?:_(?:\\d{1,3}|prod|production|dev|staging|test|live))?`;
const HEAD = `(?<head>${NAME}(?<operator>(?:\\\\?["'])? {0,8}[=:] {0,8})(?<quote>\\\\?["'])?)`;
/** Between quotes, further plain words belong to the value: a passphrase may have spaces. */
const WORDS = `(?<words>(?: \\w[\\w!.]{0,40}){1,16}(?=\\\\?["']))?`;
const IN_A_COMMAND = new RegExp(`${HEAD}(?<value>${LITERAL})${WORDS}(?=(?<next>[\\s\\S]?))`, 'gi');
/** The whole of a quoted value, or of one that runs to the end of a line of a .env file. */
const IN_INERT_TEXT = new RegExp(
  `${HEAD}(?<value>(?<=["'])[^\\s"'\\\\]{1,512}(?=\\\\?["'])|(?<=[A-Z\\d]=)[^\\s"']{1,512}(?=\\r?\\n|$))`,
  'gi',
);

const RUNS_A_VARIABLE = /(?:^|[;&|(\n]|\beval|\s-c) {0,8}["']?\$\{?\w/;
const SUBSTITUTION = /\$[({]|`|^\$[A-Z_]+$/;
const PATH = /^(?:~|\.{0,2})\/(?:[a-z._-]+(?:\/|$)|\*|$)/;
const NOT_A_VALUE = /^[=:]|^(?:true|false|null|none|undefined|[01])\W?$/i;

interface Assignment {
  head: string;
  name: string;
  operator: string;
  quote?: string;
  value: string;
  words?: string;
  next?: string;
}

export function redactAssignments(text: string, isInert: boolean): string {
  // With `X=rm; $X file`, the value is the command.
  const mayBeRun = !isInert && RUNS_A_VARIABLE.test(text);
  const whole = isInert ? text.replace(IN_INERT_TEXT, (match, ...rest) => redactWhole(match, rest.at(-1))) : text;
  return whole.replace(IN_A_COMMAND, (match, ...rest) => {
    const assignment: Assignment = rest.at(-1);
    const { head, quote, value, words = '' } = assignment;
    if (!isSecret(assignment) || (mayBeRun && !looksGenerated(value))) return match;
    // In `cache/token=1/../../src` or `s/password=a/b/`, what follows the slash decides what happens.
    const offset: number = rest.at(-3);
    const isInPath = /\/[\w-]*$/.test(whole.slice(Math.max(offset - 64, 0), offset)) || value.includes('..');
    const kept = isInPath ? value.replace(/^[^/]*/, '') : '';
    return `${head}${REDACTED}${kept}${quote && !kept ? '' : words}`;
  });
}

function redactWhole(match: string, assignment: Assignment): string {
  return isSecret(assignment) && !SUBSTITUTION.test(assignment.value) ? assignment.head + REDACTED : match;
}

function isSecret({ name, operator, quote, value, words, next = '' }: Assignment): boolean {
  const isVariable = name === name.toUpperCase();
  const isPassword = /pass|pwd/i.test(name);
  if (PATH.test(value) || (!quote && NOT_A_VALUE.test(value))) return false;
  // Any `_KEY` may be a cache's or a table's.
  if (/^_key$/i.test(name)) return isVariable && value.length >= 16 && looksGenerated(value);
  if (quote) {
    const isSentence = words !== undefined && `${value}${words}`.toLowerCase().includes(name.toLowerCase());
    const isVague = !isVariable && /token|credential/i.test(name);
    return !isSentence && (!isVague || /\d/.test(value) || value.length >= 16);
  }

  if (next === '(' || next === '[') return false;
  if (isPassword && /^\d{4,},?$/.test(value)) return true;
  if (operator !== '=')
    return looksGenerated(value) || (isPassword && operator.startsWith(':') && /^[a-z]{12,}$/.test(value));
  if (isVariable) return true;
  const isArgument = /^[a-z_.]+,$/i.test(value) || (/^[a-z_.]+$/i.test(value) && (next === ')' || value.includes('.')));
  return !isArgument && (isPassword || !/^\d{1,6},?$/.test(value));
}
