import type { RiskKind, RuleTerms } from '@echo/envelope';
import picomatch from 'picomatch';
import { type CommandPattern, matchesWords, readPattern } from './command-pattern.ts';
import type { Call } from './examine.ts';
import { type Place, portable, projectFolder, resolve, within } from './paths.ts';
import { commandRisks, pathRisks } from './risks.ts';
import { parseLine } from './shell.ts';
import { programOf, unwrap, withNested } from './unwrap.ts';

export interface Decision<R> {
  effect: RuleTerms['effect'];
  /** The rule that denies, or those that between them cover all of the call. */
  rules: R[];
}

const patterns = new WeakMap<RuleTerms, CommandPattern | undefined>();

/** `undefined` leaves the call to a person. */
export function decide<R extends RuleTerms>(call: Call, rules: R[], now: number): Decision<R> | undefined {
  const applying = rules.filter((rule) => isInForce(rule, call, now));
  const denial = applying.find((rule) => rule.effect === 'deny' && denies(rule, call));
  if (denial) return { effect: 'deny', rules: [denial] };
  const covering = coveringRules(call, applying);
  return !call.obstacle && covering.every((rule) => rule !== undefined)
    ? { effect: 'allow', rules: [...new Set(covering)] }
    : undefined;
}

export function isInForce(
  { expires_at, source_app, session_id, cwd }: RuleTerms,
  { request }: Call,
  now: number,
): boolean {
  return (
    (expires_at === undefined || now < expires_at) &&
    (source_app === undefined || source_app === request.source_app) &&
    (session_id === undefined || session_id === request.session_id) &&
    (cwd === undefined || (request.cwd !== undefined && within(cwd, resolve(request.cwd, undefined)) !== undefined))
  );
}

/** For each command or path of the call, or else for the call itself, the first rule that allows it. */
export function coveringRules<R extends RuleTerms>(call: Call, rules: R[]): (R | undefined)[] {
  const allows = rules.filter(({ effect }) => effect === 'allow');
  if (call.commands.length > 0) {
    const isCommand = call.tool.kind === undefined || call.tool.kind === 'execute';
    return call.commands.map(({ words, risks }) =>
      allows.find((rule) => isCommand && matchesCommand(rule, words) && spellsOut(rule, risks, call)),
    );
  }
  const forTool = allows.filter((rule) => isForTool(rule, call));
  if (call.paths.length === 0) return [forTool.find((rule) => rule.path === undefined)];
  return call.paths.map(({ path, risks }) =>
    forTool.find((rule) => allowsPath(rule, path, call) && spellsOut(rule, risks, call)),
  );
}

/** A wildcard never covers a risk: `git push *` is no leave to push with `--force`. */
function spellsOut(rule: RuleTerms, risks: RiskKind[], { request, tool }: Call): boolean {
  if (risks.length === 0) return true;
  const own =
    rule.command === undefined
      ? pathRisks(rule.path ?? '', tool.kind, request)
      : commandRisks(parseLine(rule.command).commands, request).flat();
  return risks.every((kind) => own.includes(kind));
}

function matchesCommand(rule: RuleTerms, words: string[]): boolean {
  if (rule.command === undefined) return false;
  if (!patterns.has(rule)) patterns.set(rule, readPattern(rule.command));
  const pattern = patterns.get(rule);
  return pattern !== undefined && matchesWords(pattern, words);
}

function isForTool({ command, tool: kind, tool_name }: RuleTerms, { tool }: Call): boolean {
  const actual = tool.kind ?? (tool.command === undefined ? 'other' : 'execute');
  return command === undefined && kind === actual && (tool_name === undefined || tool_name === tool.name);
}

/** A relative glob stays inside the project, so that one rule serves all its worktrees. */
function allowsPath({ path: glob }: RuleTerms, path: string, { request }: Call): boolean {
  if (glob === undefined) return true;
  const isMatch = picomatch(portable(glob), { dot: true, nonegate: true });
  if (portable(glob).startsWith('/') || !request.cwd) return isMatch(path);
  return relativeReadings(path, request).some((reading) => isMatch(reading));
}

/** Looks harder than an allow: through wrappers and nested shells, in any case of letters, and outside the project. */
function denies(rule: RuleTerms, call: Call): boolean {
  if (rule.command !== undefined) {
    const readings = withNested(call.commands).flatMap(({ words }) => [
      words,
      [programOf(words), ...words.slice(1)],
      unwrap(words),
    ]);
    return readings.some((words) => matchesCommand(rule, words));
  }
  if (!isForTool(rule, call)) return false;
  if (rule.path === undefined) return true;
  // Nothing says where the agent's home is, and a name with no folder is meant wherever it stands.
  const glob = portable(rule.path).replace(/^~\/|^(?=[^/]*$)/, '**/');
  const isMatch = picomatch(glob, { dot: true, nocase: true, nonegate: true });
  return call.paths.some(({ path }) =>
    [path, ...relativeReadings(path, call.request)].some((reading) => isMatch(reading)),
  );
}

/** The path from the project's folder, and from the working directory, which in a nested worktree is its top. */
function relativeReadings(path: string, place: Place): string[] {
  return [projectFolder(place), place.cwd].flatMap((folder) => (folder && within(folder, path)) || []);
}
