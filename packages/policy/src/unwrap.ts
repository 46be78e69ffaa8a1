// What a command really runs. This is for naming risks and for denying, where seeing too much is the safe side.
import { parseLine, type SimpleCommand } from './shell.ts';

const MAX_DEPTH = 4;

/** Programs that run the command after their own options, with the options that take a value. */
const WRAPPERS = new Map<string, RegExp>([
  ['sudo', /^-[ughpCDRT]$/],
  ['doas', /^-u$/],
  ['env', /^-[uC]$/],
  ['command', /^$/],
  ['builtin', /^$/],
  ['exec', /^-a$/],
  ['nohup', /^$/],
  ['time', /^-[fo]$/],
  ['nice', /^-n$/],
  ['stdbuf', /^-[ioe]$/],
  ['timeout', /^-[sk]$/],
  ['xargs', /^-[adEILnPs]$/],
  ['cross-env', /^$/],
]);
const SHELLS = ['sh', 'bash', 'zsh', 'dash', 'ksh', 'fish'];

export function programOf(words: string[]): string {
  return (words[0] ?? '').replace(/^.*[\\/]/, '').replace(/\.exe$/i, '');
}

export function isShell(program: string): boolean {
  return SHELLS.includes(program);
}

/** The words from the real program on, its folder left out: `sudo -u web /bin/rm x` is `rm x`. */
export function unwrap(words: string[]): string[] {
  let start = 0;
  for (
    let takesValue = WRAPPERS.get(programOf(words));
    takesValue;
    takesValue = WRAPPERS.get(programOf([words[start] ?? '']))
  ) {
    start += 1;
    // Options, variables, and a duration.
    while (/^(?:-|\w+=|[\d.]+[smhd]?$)/.test(words[start] ?? '')) start += takesValue.test(words[start] ?? '') ? 2 : 1;
  }
  const rest = words.slice(start);
  if (rest.length === 0) return words;
  const program = programOf(rest);
  let first = 1;
  while (program === 'git' && rest[first]?.startsWith('-')) first += /^-[cC]$/.test(rest[first] ?? '') ? 2 : 1;
  return [program, ...rest.slice(first)];
}

/** These commands, and those that they hand to a shell, to `eval` or to `find -exec`. */
export function withNested(commands: SimpleCommand[], depth = 0): SimpleCommand[] {
  if (depth === MAX_DEPTH) return commands;
  return commands.flatMap((command) => [command, ...withNested(nestedIn(command), depth + 1)]);
}

function nestedIn(command: SimpleCommand): SimpleCommand[] {
  const [program = '', ...args] = unwrap(command.words);
  if (program === 'eval') return parseLine(args.join(' ')).commands;
  const after = (flag: RegExp): string[] => {
    const index = args.findIndex((arg) => flag.test(arg));
    return index < 0 ? [] : args.slice(index + 1);
  };
  if (isShell(program)) return parseLine(after(/^-[a-z]*c$/)[0] ?? '').commands;
  const words = program === 'find' ? after(/^-(?:exec|ok)(?:dir)?$/) : [];
  return words.length > 0 ? [{ words, reads: [], writes: [], fedBy: [] }] : [];
}

/** The words of each command that a line might run, with wrappers such as `sudo` and `timeout` removed. */
export function commandsIn(line: string): string[][] {
  return withNested(parseLine(line).commands)
    .map(({ words }) => unwrap(words))
    .filter((words) => words.length > 0);
}
