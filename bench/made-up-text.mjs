// Text with the statistics that matter to an index: a few very common words, a long tail, names, numbers and hashes.

const COMMON = `the test error const return to import function from in file passed type of value string export is
  await expected failed request user money refund order cache config build line module result response invoice retry
  session update create total price account handler schema token queue timeout warning payment report`.split(/\s+/);
const SYLLABLES = 'ba co de fi gu ha ji ko lu ma ne or pa qui re st ta un ve wi xo ya ze ter ing con pro ex'.split(' ');
const VOCABULARY = 50_000;
const CHINESE = [
  '请修复退款金额的舍入错误',
  '登录页面加载太慢了',
  '把订单导出改成异步任务',
  '测试在缓存过期后失败',
  '更新接口文档',
];

let state = 1;

/**
 * From 0 up to 1, and the same in every run (mulberry32).
 * @returns {number}
 */
export function random() {
  state = (state + 0x6d2b79f5) | 0;
  let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
  mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}

/** @type {(bound: number) => number} */
export const below = (bound) => Math.floor(random() * bound);
/** @type {<T>(list: T[]) => T} */
export const pick = (list) => list[below(list.length)];
/** @type {(count: number, make: () => string, separator: string) => string} */
const several = (count, make, separator) => Array.from({ length: count }, make).join(separator);

const WORDS = [
  ...COMMON,
  ...Array.from({ length: VOCABULARY }, () => several(2 + below(3), () => pick(SYLLABLES), '')),
];

/**
 * By Zipf's law, among the `count` commonest.
 * @type {(count?: number) => string}
 */
export const word = (count = WORDS.length) => WORDS[Math.floor(count ** random()) - 1];
/** @type {() => string} */
export const hash = () => below(2 ** 32).toString(16);
/** @type {() => string} */
const name = () => word() + word().replace(/^./, (letter) => letter.toUpperCase());
/** @type {(words: number) => string} */
export const sentence = (words) => `${several(words, () => word(), ' ')}.`;
/** @type {() => string} */
export const chinese = () => `${pick(CHINESE)}，${pick(CHINESE)}。`;
/** @type {() => string} */
export const sourceFile = () => `src/${random() < 0.5 ? `${word(200)}/` : ''}${word(2000)}.ts`;
/** @type {(lines: number, lead?: string) => string} */
export const code = (lines, lead = '') =>
  several(lines, () => `${lead}const ${name()} = await ${word()}.${name()}(${word()}, ${below(500)});`, '\n');
/** @type {(lines: number) => string} */
export const testOutput = (lines) =>
  `${several(lines, () => ` ✓ ${sourceFile()} > ${sentence(5)} ${below(900)}ms`, '\n')}\nTests passed, seed ${hash()}`;
