export const REDACTED: string = '[REDACTED]';

/** A run of characters that no shell gives a meaning to. */
export const LITERAL: string = /[^\s"'`$;&|<>(){}[\]\\]+/.source;

/** Such as `config.token`, `Uint8Array` or `sha256Digest`. */
const NAME_IN_CODE = /^[a-z_]\w*\.[a-z_]|^[A-Za-z][a-z]+\d{1,3}(?:[A-Z][a-z]{2,})+\W?$/;

export function looksGenerated(value: string): boolean {
  return value.length >= 7 && /\d/.test(value) && !NAME_IN_CODE.test(value);
}
