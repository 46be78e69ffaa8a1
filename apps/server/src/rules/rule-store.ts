import type { Rule, RuleChange, RuleTerms } from '@echo/envelope';
import type { PastRequest } from '@echo/policy';

/** Rules are primary data. A removed one is kept, as the record of what was once in force. */
export interface RuleStore {
  /** Those that have not been removed, expired ones too, oldest first. */
  list(): Promise<Rule[]>;
  add(terms: RuleTerms, now: number): Promise<Rule>;
  /** Removes one and adds the other in one step. `undefined` if there is no such rule, as for `remove`. */
  replace(id: number, terms: RuleTerms, now: number): Promise<Rule | undefined>;
  remove(id: number, now: number): Promise<Rule | undefined>;
  /** The newest first. */
  changes(limit: number): Promise<RuleChange[]>;
  /** The requests that have been settled, the newest first. */
  pastRequests(limit: number): Promise<PastRequest[]>;
}
