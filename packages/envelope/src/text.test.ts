import { expect, test } from 'vitest';
import { decodeText, makeVisible, oneLine } from './text.ts';

const TEXT = '{"name":"Zoë"}';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16LE', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16LE with a mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16BE with a mark', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('%s is read', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test('characters that hide or reorder text are spelled out', () => {
  expect(makeVisible('a\u001b[2K\r\u202Eb\tc\né')).toBe('a⟨U+001B⟩[2K⟨U+000D⟩⟨U+202E⟩b\tc\né');
});

test('a cut line says that it was cut', () => {
  expect(oneLine('  fix\n the   refund rounding', 12)).toBe('fix the ref…');
  expect(oneLine(`ls${' '.repeat(3000)}; rm`, 12)).toBe('ls…');
  expect(oneLine('short', 12)).toBe('short');
});
