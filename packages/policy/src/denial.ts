// A deny looks harder than an allow, because to see too much is its safe side.
import type { RuleTerms } from '@echo/envelope';
import picomatch from 'picomatch';
import {
  type CommandPattern,
  isOption,
  matchesWords,
  patternOf,
  resembles,
  withOptionsAnywhere,
} from './command-pattern.ts';
import type { Call } from './examine.ts';
import { fromProject, portable, within } from './paths.ts';
import { programOf, unwrap, withNested } from './unwrap.ts';

/** What comes before a tool that a project has installed for itself. */
const LAUNCHER =
  /^(?:npx|bunx|pnpx|uvx|(?:npm|pnpm|yarn|bundle) (?:exec|dlx)|(?:uv|poetry|pipenv) run|python[\d.]* -m)$/;

export function deniesCommand(rule: RuleTerms, call: Call): boolean {
  return someReading(
    rule,
    call,
    (pattern, words) => matchesWords(pattern, words) || withOptionsAnywhere(pattern, words),
  );
}

/** The words of the rule are all there, among others: `kubectl delete *` and `kubectl -n web delete pod a`. */
export function nearlyDenies(rule: RuleTerms, call: Call): boolean {
  return someReading(rule, call, resembles);
}

export function deniesPath(glob: string, { paths, request }: Call): boolean {
  // Nothing says where the agent's home is, and a name with no folder is meant wherever it stands.
  const anchored = portable(glob)
    .replace(/(?<=.)\/$/, '')
    .replace(/^~\/|^(?=[^/]*$)/, '**/');
  const isMatch = picomatch([anchored, `${anchored}/**`], { dot: true, nocase: true, nonegate: true });
  return paths.some(({ path }) =>
    [path, fromProject(path, request), request.cwd && within(request.cwd, path)].some(
      (reading) => reading && isMatch(reading),
    ),
  );
}

function someReading(
  rule: RuleTerms,
  call: Call,
  fits: (pattern: CommandPattern, words: string[]) => boolean,
): boolean {
  const pattern = patternOf(rule);
  if (!pattern) return false;
  return withNested(call.commands)
    .flatMap(({ words }) => [words, [programOf(words), ...words.slice(1)], unwrap(words), launched(unwrap(words))])
    .some((words) => fits(pattern, words));
}

function launched(words: string[]): string[] {
  const length = [1, 2].find((count) => LAUNCHER.test(words.slice(0, count).join(' ')));
  const start = length && words.findIndex((word, index) => index >= length && !isOption(word));
  return start && start > 0 ? words.slice(start) : words;
}
