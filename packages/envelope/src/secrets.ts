// Finds secrets in text. Two rules bind every pattern here:
// - A person approves what the card shows, so a "secret" must not swallow `; rm -rf ~`, `$(…)` or `/../..`. Only in
//   text that nothing will run, such as a tool's output, does a value go whatever characters it has.
// - A pattern starts at a fixed word and cannot rescan without bound, so the time taken is linear in the text.
import { redactAssignments, SECRET_WORD } from './secret-assignments.ts';
import { LITERAL, looksGenerated, REDACTED } from './secret-values.ts';

const PROVIDER_KEYS = [
  /sk-(?:ant|proj|or|svcacct|admin)-[\w-]{16,}/,
  /sk-[A-Za-z0-9]{20,}/,
  /[sr]k_(?:live|test)_[A-Za-z0-9]{16,}/,
  /gh[pousr]_[A-Za-z0-9]{20,}/,
  /github_pat_\w{22,}/,
  /glpat-[\w-]{20,}/,
  /xox[abeprs]-[A-Za-z0-9-]{10,}/,
  /(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /AIza[\w-]{30,}/,
  /(?:npm|hf|gsk)_[A-Za-z0-9]{30,}/,
  /pypi-AgE[\w-]{30,}/,
  /eyJ[\w-]{8,2048}\.eyJ[\w-]{8,8192}\.[\w-]{8,}/,
];
const PROVIDER_KEY = new RegExp(`(?<![\\w-])(?:${PROVIDER_KEYS.map(({ source }) => source).join('|')})`, 'g');

const SECRET_NAME = new RegExp(`(?:${SECRET_WORD}|authorization)$`, 'i');
const TOKEN_COUNT = /(?:max|min|num|total|input|output|prompt|completion|cached?|first|last)[_-]?token$/i;
const PROSE = '(?:flag|option|argument|and|or|to|is|for|with)\\b';
const FLAG = new RegExp(
  `(--(?:[a-z]{1,20}-){0,3}(?:${SECRET_WORD}) ["']?)(?![-./~]|${PROSE}|[^ ]{0,256}\\.\\.)${LITERAL}`,
  'gi',
);
const CURL_USER = new RegExp(`((?:-u|--user) (?<=\\bcurl [^\\n;&|]{0,264})["']?[\\w.@-]{1,64}:)${LITERAL}`, 'g');
const AUTHORIZATION = new RegExp(
  `(authorization(?:\\\\?["'])? {0,8}[:=] {0,8}(?:\\\\?["'])?)((?:bearer|basic|token|apikey) {1,8})?(?![^ ]{0,256}\\.\\.)(${LITERAL})?`,
  'gi',
);
const BEARER = /\b(Bearer )\w(?![^ ]{0,256}\.\.)[\w.~+/=-]{19,}/g;
const URL_PASSWORD = /(:\/\/[^\s:/@"']{0,256}:)[^\s/"'`$;&|<>(){}\\]{1,256}(?=@)/g;
const INERT_URL_PASSWORD = /(:\/\/[^\s:/@"']{0,256}:)(?!\$[({A-Z])[^\s/"'`]{1,256}(?=@)/g;
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,24}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?=-----(?:END|BEGIN) |$)/g;
/** A line of base64, also in a diff, in a numbered listing, or between `\n` escapes. */
const KEY_LINE = /(?<=(?:\n|\\n|-----)[ \t\d-]{0,12})[A-Za-z0-9+/]{2,}={0,2}(?=\r?\n|\\[rn]| ?$)/g;

const MAX_PASSES = 4;
/** Most text holds none of these, and costs one pass. */
const HINT = new RegExp(`${SECRET_WORD}|_key|authorization|bearer |://|curl |PRIVATE KEY`, 'i');

/** `isInert` says that nothing will run this text. */
export function redactText(text: string, isInert = false): string {
  // Taking out one secret can uncover another, and the server must find nothing that a hook has left in the spool.
  let result = text;
  for (let pass = 0; pass < MAX_PASSES; pass += 1) {
    const next = redactOnce(result, isInert);
    if (next === result) break;
    result = next;
  }
  return result;
}

function redactOnce(text: string, isInert: boolean): string {
  const result = text.replace(PROVIDER_KEY, REDACTED);
  if (!HINT.test(result)) return result;
  const masked = result
    .replace(PRIVATE_KEY, (block) => block.replace(KEY_LINE, redactKeyLine))
    .replace(isInert ? INERT_URL_PASSWORD : URL_PASSWORD, `$1${REDACTED}`)
    .replace(AUTHORIZATION, redactAuthorization)
    .replace(BEARER, `$1${REDACTED}`)
    .replace(CURL_USER, `$1${REDACTED}`)
    .replace(FLAG, `$1${REDACTED}`);
  return redactAssignments(masked, isInert);
}

/** For a string under a key in JSON, where the key alone can show that it is a secret. */
export function redactValue(key: string, text: string, isInert: boolean): string {
  const isSecret = text !== '' && SECRET_NAME.test(key) && !/\$[({]|^\$\w+$|`/.test(text);
  return isSecret ? REDACTED : redactText(text, isInert);
}

/** A password may be a PIN of four digits. Under any other secret's name, fewer than seven are a count or a flag. */
export function isSecretNumber(key: string, value: number): boolean {
  if (value < 1000 || !Number.isInteger(value) || !SECRET_NAME.test(key)) return false;
  return /pass|pwd/i.test(key) || (value >= 1_000_000 && !TOKEN_COUNT.test(key));
}

/** Between the markers of a key there may also be the name or the path of a program. */
function redactKeyLine(line: string): string {
  return /[A-Z0-9]/.test(line) && !/^\/?[a-z]{3,}\//.test(line) ? REDACTED : line;
}

function redactAuthorization(match: string, header: string, scheme?: string, value?: string): string {
  if (!value || !(scheme || looksGenerated(value))) return match;
  return `${header}${scheme ?? ''}${REDACTED}`;
}
