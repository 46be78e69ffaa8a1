// Tells whether a command line runs a test or a build. Only programs and sub-commands count, not other arguments.
import { commandsIn } from './nested.ts';

export type CheckKind = 'test' | 'build';

const names = (list: string): Set<string> => new Set(list.split(' '));

const TESTERS = names(
  'jest vitest mocha ava tap pytest py.test unittest tox nox rspec phpunit pest ctest bats busted gotestsum',
);
const BUILDERS = names('tsc tsgo vue-tsc webpack rollup esbuild ninja msbuild xcodebuild javac rustc gcc g++ clang');
/** These take the name of a task, perhaps after `run`. */
const TASK_RUNNERS = names(
  'npm pnpm yarn bun deno turbo nx lerna composer cargo go dotnet swift zig mix dart flutter stack cabal lein bazel ' +
    'docker vite next astro ng playwright cypress hatch pdm rails manage.py artisan meson',
);
/** These take any number of tasks. */
const MULTI_TASK_RUNNERS = names('make gmake just task rake gradle gradlew mvn mvnw sbt');
/** These run the program that follows them, perhaps after `run` or `exec`. */
const LAUNCHERS = names('npx bunx pnpx uvx uv poetry pipenv bundle python py node php sh bash coverage');
const RUN_SUBCOMMANDS = names('run run-script exec dlx x compose');
const OPTIONS_WITH_VALUE = names(
  '--filter -F --prefix -C --dir --cwd --workspace --package -p -f --file --with --project --directory workspace',
);
/** For these programs, exit code 1 is no failure. It means that nothing was found, or that files differ. */
const QUERY_PROGRAMS = names('grep egrep fgrep rg ag ack diff cmp test [ [[ pgrep pkill which type command lsof');
const GIT_QUERIES = names('grep diff check-ignore merge-base show-ref config');
/** These only print or filter output, so they seldom cause a line to fail. */
const OUTPUT_PROGRAMS = names('echo printf tail head tee cat true');

const TEST_TASKS = 't|tests?|nextest|e2e|spec|verify';
const TEST_TASK = new RegExp(`(?:^|:)(?:${TEST_TASKS})(?:$|[:_-])`);
/** Every way to run tests has one of these words. */
const TEST_WORD = new RegExp(`(?<![a-z])(?:${[TEST_TASKS, 'cypress', ...TESTERS].join('|')})(?![a-z])`);

export interface Purpose {
  /** The last test or build in the line. */
  check?: CheckKind;
  /** The line's exit code is the check's own. */
  endsInCheck: boolean;
  /** Nothing that is likely to fail follows the check. */
  blamesCheck: boolean;
  /** The last command is a query such as `grep`, whose exit code 1 is no failure. */
  endsInQuestion: boolean;
}

/** The server asks about a call's line at its start and several times at its end, so the latest answers are kept. */
const recentPurposes = new Map<string, Purpose>();
const RECENT = { lines: 256, length: 4000 };

export function purposeOf(line: string): Readonly<Purpose> {
  if (line.length > RECENT.length) return readPurpose(line);
  let purpose = recentPurposes.get(line);
  if (!purpose) {
    if (recentPurposes.size >= RECENT.lines) recentPurposes.clear();
    purpose = readPurpose(line);
    recentPurposes.set(line, purpose);
  }
  return purpose;
}

/** A runner with plain arguments, such as `npm test -- cart`, is split without the parser, which costs far more. */
function commandsOf(line: string): string[][] {
  const [program = '', ...rest] = /^[\w./:@=+-]+(?: [\w./:@=+-]+)*$/.test(line) ? line.split(' ') : [];
  const isRunner = TESTERS.has(program) || TASK_RUNNERS.has(program) || MULTI_TASK_RUNNERS.has(program);
  return isRunner ? [[program, ...rest]] : commandsIn(line);
}

function readPurpose(line: string): Purpose {
  const commands = commandsOf(line);
  const kinds = commands.map(checkIn);
  const index = kinds.findLastIndex(Boolean);
  const after = commands.slice(index + 1);
  const [program = '', ...rest] = commands.at(-1) ?? [];
  return {
    check: kinds[index],
    endsInCheck: index >= 0 && after.length === 0,
    blamesCheck: index >= 0 && after.every(([word = '']) => OUTPUT_PROGRAMS.has(nameOf(word))),
    endsInQuestion: QUERY_PROGRAMS.has(program) || (program === 'git' && GIT_QUERIES.has(rest[0] ?? '')),
  };
}

/** Whether the line's last check is a test. Most lines are ruled out without being parsed. */
export function runsTests(line: string): boolean {
  return TEST_WORD.test(line) && purposeOf(line).check === 'test';
}

function checkIn([program = '', ...rest]: string[]): CheckKind | undefined {
  if (rest.some((word) => /^--(?:help|version)$/.test(word))) return undefined;
  const name = nameOf(program);
  if (TESTERS.has(name) || (name === 'node' && rest.includes('--test'))) return 'test';
  if (BUILDERS.has(name) || (name === 'cmake' && rest.includes('--build'))) return 'build';
  // A bare `test` is the shell's own, but `test.sh` and `run-tests` are the project's.
  if (/(?:^|\/)(?:run[-_]tests?(?:\.\w+)?|tests?\.\w+)$/.test(program)) return 'test';
  if (/(?:^|\/)build\.\w+$/.test(program)) return 'build';

  const operands = operandsOf(rest);
  if (MULTI_TASK_RUNNERS.has(name)) {
    const tasks = operands.filter((word) => !/=|^\d+$/.test(word));
    if (tasks.length === 0) return name.endsWith('make') ? 'build' : undefined;
    return tasks.map((task) => (/^(?:all|package|assemble)$/.test(task) ? 'build' : taskKind(task))).findLast(Boolean);
  }
  const first = operands.findIndex((word) => !RUN_SUBCOMMANDS.has(word));
  const next = operands.slice(Math.max(first, 0));
  if (LAUNCHERS.has(name)) return next.length > 0 ? checkIn(next) : undefined;
  if (!TASK_RUNNERS.has(name)) return undefined;
  if (name === 'cypress' && operands[0] === 'run') return 'test';
  // After `run`, these name a program or an image of the user's, which may be called anything.
  if (operands[0] === 'run' && /^(?:go|cargo|docker|dotnet|swift)$/.test(name)) return undefined;
  return taskKind(next[0] ?? '') ?? (next.length > 0 ? checkIn(next) : undefined);
}

/** `test`, `test:unit`, `web:build`, `:app:test`. */
function taskKind(task: string): CheckKind | undefined {
  if (TEST_TASK.test(task)) return 'test';
  return /(?:^|:)(?:build|compile|type-?check|check)(?:$|[:_-])/.test(task) ? 'build' : undefined;
}

function operandsOf(words: string[]): string[] {
  const isValue = (index: number): boolean => OPTIONS_WITH_VALUE.has(words[index - 1] ?? '');
  return words.filter((word, index) => !/^[-+]/.test(word) && !OPTIONS_WITH_VALUE.has(word) && !isValue(index));
}

function nameOf(program: string): string {
  const file = program.split(/[\\/]/).at(-1) ?? '';
  return file.replace(/\.(?:exe|cmd|bat|sh)$/i, '').replace(/^python[\d.]+$/, 'python');
}
