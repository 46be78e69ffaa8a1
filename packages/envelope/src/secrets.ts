// Finds secrets in text. Two rules bind every pattern here:
// - It replaces only a literal, and stops at anything that a shell acts on. A person approves what the card
//   shows, so a "secret" must never be able to swallow `; rm -rf ~` or `$(…)`.
// - It starts at a fixed word and cannot rescan without bound, so the time taken is linear in the text.

export const REDACTED: string = '[REDACTED]';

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

const SECRET_WORD =
  /secret(?:[_-]?key(?:[_-]?base)?)?|token|passw(?:or)?d|passphrase|[_-]pass|credentials?|(?:api|access|private|signing|encryption|master)[_-]?key/
    .source;
const SECRET_NAME = new RegExp(`(?:${SECRET_WORD}|authorization)$`, 'i');

/** A run of characters that no shell gives a meaning to. */
const LITERAL = /[^\s"'`$;&|<>(){}[\]\\]+/.source;
/** Between quotes, further plain words belong to the value: a passphrase may have spaces. */
const QUOTED = `(?<quote>\\\\?["'])(?<quoted>${LITERAL}(?:(?: \\w[\\w!.]{0,40}){1,16}(?=\\\\?["']))?)`;
const ASSIGNMENT = new RegExp(
  `(?<name>${SECRET_WORD})(?<operator>(?:\\\\?["'])? {0,8}[=:] {0,8})(?:${QUOTED}|(?<bare>${LITERAL})(?<call>[([])?)`,
  'gi',
);
const FLAG = new RegExp(`(--(?:[a-z]{1,20}-){0,3}(?:${SECRET_WORD}) ["']?)(?![-./~])${LITERAL}`, 'gi');
const AUTHORIZATION = new RegExp(
  `(authorization(?:\\\\?["'])? {0,8}[:=] {0,8}(?:\\\\?["'])?)((?:bearer|basic|token|apikey) {1,8})?(${LITERAL})?`,
  'gi',
);
const BEARER = /\b(Bearer )[\w.~+/=-]{20,}/g;
const URL_PASSWORD = /(:\/\/[^\s:/@"']{0,256}:)[^\s/"'`$;&|<>(){}\\]{1,256}(?=@)/g;
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,24}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?=-----(?:END|BEGIN) |$)/g;
/** A line of base64, also in a diff, in a numbered listing, or between `\n` escapes. */
const KEY_LINE = /(?<=(?:\n|\\n|-----)[ \t\d-]{0,12})[A-Za-z0-9+/=]{4,}(?=\r?\n|\\[rn]| ?$)/g;

/** Most text holds none of these, and costs one pass. */
const HINT = new RegExp(`${SECRET_WORD}|authorization|bearer |://|PRIVATE KEY`, 'i');

export function redactText(text: string): string {
  const result = text.replace(PROVIDER_KEY, REDACTED);
  if (!HINT.test(result)) return result;
  return result
    .replace(PRIVATE_KEY, (block) => block.replace(KEY_LINE, (line) => (/[A-Z0-9]/.test(line) ? REDACTED : line)))
    .replace(URL_PASSWORD, `$1${REDACTED}`)
    .replace(AUTHORIZATION, redactAuthorization)
    .replace(BEARER, `$1${REDACTED}`)
    .replace(FLAG, `$1${REDACTED}`)
    .replace(ASSIGNMENT, (match, ...rest) => redactAssignment(match, rest.at(-1)));
}

/** For a string under a key in JSON, where the key alone can show that it is a secret. */
export function redactValue(key: string, text: string): string {
  const isSecret = text !== '' && SECRET_NAME.test(key) && !/\$[({]|^\$\w+$|`/.test(text);
  return isSecret ? REDACTED : redactText(text);
}

function redactAuthorization(match: string, header: string, scheme?: string, value?: string): string {
  if (!value || !(scheme || looksGenerated(value))) return match;
  return `${header}${scheme ?? ''}${REDACTED}`;
}

interface Assignment {
  name: string;
  operator: string;
  quote?: string;
  quoted?: string;
  bare?: string;
  call?: string;
}

function redactAssignment(match: string, assignment: Assignment): string {
  const { name, operator, quote = '', quoted, bare } = assignment;
  const value = quoted ?? bare ?? '';
  const isPath = /^(?:~|\.{0,2})\/[a-z._-]+(?:\/|$)/.test(value);
  if (isPath || (bare !== undefined && !isBareSecret(bare, assignment))) return match;
  return `${name}${operator}${quote}${REDACTED}`;
}

/** Without quotes, `TOKEN=abc` is a secret, while `token = next` and `token: string` are code. */
function isBareSecret(value: string, { name, operator, call }: Assignment): boolean {
  if (call || /^[=:]|^(?:true|false|null|none|undefined)\W?$/i.test(value)) return false;
  if (operator !== '=') return looksGenerated(value);
  if (name === name.toUpperCase()) return true;
  const isVariable = /^[a-z_]+(?:\.[a-z_]+)+,?$/i.test(value) || SECRET_NAME.test(value.replace(/,$/, ''));
  return !isVariable;
}

function looksGenerated(value: string): boolean {
  return value.length >= 7 && /\d/.test(value) && !/^[a-z_]\w*\.[a-z_]/i.test(value);
}
