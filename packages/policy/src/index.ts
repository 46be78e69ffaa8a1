export { backtest, examinePast, type PastRequest, suggest } from './backtest.ts';
export { checkRule } from './check-rule.ts';
export { decide } from './decide.ts';
export { type Call, examine, risksOf } from './examine.ts';
export { propose } from './propose.ts';
export { type CheckKind, purposeOf } from './purpose.ts';
export { commandsIn } from './unwrap.ts';
