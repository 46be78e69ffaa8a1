/** @type {(values: number[], share: number) => number} */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
/** @type {(values: number[]) => number} */
export const median = (values) => percentile(values, 0.5);
/** @type {(value: number) => number} */
export const rounded = (value) => Number(value.toPrecision(3));

/**
 * A row of a table of results.
 * @param {number} value
 * @param {number} baseline
 * @param {string} target such as "≥ 3.4", for their ratio
 * @returns {Record<string, string | number>}
 */
export function compared(value, baseline, target) {
  const ratio = value / baseline;
  const limit = Number(target.slice(1));
  const met = (target.startsWith('≥') ? ratio >= limit : ratio <= limit) ? 'yes' : 'NO';
  return { echo: rounded(value), baseline: rounded(baseline), ratio: rounded(ratio), ...(target && { target, met }) };
}
