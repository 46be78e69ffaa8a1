import { type Envelope, isObject, type Risk, type RiskKind, type Tool } from '@echo/envelope';
import { climbs, isOutside, resolve } from './paths.ts';
import { farReaching } from './reach.ts';
import { commandRisks, pathRisks, worded } from './risks.ts';
import { parseLine, type SimpleCommand } from './shell.ts';
import { unwrap } from './unwrap.ts';

/** A request to use a tool, read once, so that any number of rules can be tried on it. */
export interface Call {
  request: Envelope;
  tool: Tool;
  /** Empty unless the call is a command. */
  commands: (SimpleCommand & { risks: RiskKind[]; farReaching: string[] })[];
  /** Absolute where the request allows that. Empty for a command. */
  paths: { path: string; risks: RiskKind[] }[];
  /** The host name of the address that a web tool is to fetch. */
  site?: string;
  /** Why no rule may allow it. It completes the sentence "It …". */
  obstacle?: string;
  isPartial?: boolean;
}

const PLANS_AND_QUESTIONS = /^(?:exit_?plan_?mode|ask_?user(?:_?question)?)$/i;
/** Inputs beside a command that do not change what it does. */
const HARMLESS_INPUTS = /^(?:command|cmd|description|justification|timeout(?:_ms)?|(?:run_in|is)_background)$/;
const FOLDER_INPUTS = ['workdir', 'dir_path', 'cwd'];
const CHANGES_THE_SHELL =
  /^(?:export|declare|typeset|local|readonly|unset|alias|set|shopt|source|\.|eval|hash|read|trap|pushd|popd|enable|let|mapfile)$/;
/** PowerShell reads quotes and backslashes otherwise than Bash, and agrees with it on no more than this. */
const SAME_IN_ANY_SHELL = /^[\w ./:=,+*&|;-]*$/;

/** `undefined` for a plan, a question, or anything else that rules never answer. */
export function examine(request: Envelope): Call | undefined {
  const { tool, human_in_the_loop: ask } = request;
  if (ask?.type !== 'permission' || !tool || tool.kind === 'plan' || PLANS_AND_QUESTIONS.test(tool.name))
    return undefined;
  const hidden = [...(request.redacted ?? []), ...(request.shortened ?? [])];
  const isWhole = !hidden.some((field) => /^(?:tool(?:\.(?:command|paths)\b.*)?|cwd|project_root)$/.test(field));
  const call = tool.command === undefined ? examinePaths(request, tool) : examineCommand(request, tool, tool.command);
  return isWhole ? call : { ...call, obstacle: 'has a part that is hidden or cut' };
}

export function risksOf(call: Call | undefined): Risk[] {
  const kinds = [...(call?.commands ?? []), ...(call?.paths ?? [])].flatMap(({ risks }) => risks);
  return worded(call?.isPartial ? [...kinds, 'unread'] : kinds);
}

function examinePaths(request: Envelope, tool: Tool): Call {
  const paths = (tool.paths ?? [])
    .map((given) => resolve(given, request.cwd))
    .map((path) => ({ path, risks: pathRisks(path, tool.kind, request) }));
  const obstacle = tool.paths?.some(climbs) ? 'has a path that climbs out with ..' : undefined;
  return { request, tool, commands: [], paths, obstacle, site: siteOf(tool) };
}

function siteOf({ kind, input }: Tool): string | undefined {
  const url = kind === 'web' && isObject(input) ? input.url : undefined;
  return typeof url === 'string' && URL.canParse(url) ? new URL(url).hostname || undefined : undefined;
}

function examineCommand(request: Envelope, tool: Tool, text: string): Call {
  const line = parseLine(text);
  const input = isObject(tool.input) ? tool.input : {};
  const folders = [...(tool.paths ?? []), ...FOLDER_INPUTS.flatMap((name) => input[name] || [])].map(String);
  const cwd = folders[0] === undefined ? request.cwd : resolve(folders[0], request.cwd);
  const risks = commandRisks(line.commands, { ...request, cwd }, request);
  const commands = line.commands.map((command, index) => ({
    ...command,
    risks: risks[index] ?? [],
    farReaching: farReaching(command.words, request),
  }));

  const oddInput = Object.keys(input).find(
    (name) => input[name] && !HARMLESS_INPUTS.test(name) && !FOLDER_INPUTS.includes(name),
  );
  const mayBePowerShell = /powershell|pwsh|^cmd/i.test(tool.name) || /^[a-z]:[\\/]/i.test(request.cwd ?? '');
  const obstacle = [
    line.obstacle,
    commands.length === 0 && 'has no command in it',
    ...commands.map(({ words }) => obstacleInWords(words, request)),
    folders.some((folder) => climbs(folder) || isOutside(folder, request)) && 'runs outside the project',
    oddInput && `is run with "${oddInput}"`,
    mayBePowerShell && !SAME_IN_ANY_SHELL.test(text) && 'may be read otherwise by PowerShell',
  ].find(Boolean);
  return { request, tool, commands, paths: [], obstacle: obstacle || undefined, isPartial: line.isPartial };
}

function obstacleInWords(words: string[], request: Envelope): string | undefined {
  if (words.some(climbs)) return 'has a path that climbs out with ..';
  const inner = unwrap(words);
  const [program = '', ...args] = inner;
  const setsVariable = words.slice(0, words.length - inner.length).some((word) => /^\w+=/.test(word));
  if (setsVariable || CHANGES_THE_SHELL.test(program) || (program === 'printf' && args[0]?.startsWith('-v')))
    return 'changes the environment';
  const [folder = '~'] = args;
  const leaves = folder.startsWith('-') || isOutside(folder, request) || (!request.cwd && folder.startsWith('/'));
  return program === 'cd' && leaves ? 'runs outside the project' : undefined;
}
