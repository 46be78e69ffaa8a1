// These stop a model's mistakes and the obvious tricks. A script can do all the same things: this is no sandbox.
import { resolve } from 'node:path';
import type { Risk } from '@echo/envelope';
import { commandsIn } from '@echo/policy';
import { namesCredentialStore } from './credential-stores.ts';
import type { Workspace } from './workspace.ts';

const RAISES_PRIVILEGE =
  /^(?:chmod .*(?:\b[ugoa]*\+[rwx]*s|(?<= )0?[246][0-7]{3})\b|setcap |start-process .*-verb runas)/i;
const PRINTS_LOGIN =
  /^(?:gh auth (?:token|.*--show-token)|git credential|security (?:find|dump|export)|secret-tool |cmdkey|vaultcmd|pass |gcloud auth print|aws configure (?:get|export))/i;
const WIPES_DISK = /^(?:mkfs|wipefs|fdisk|parted|blkdiscard|diskutil erase|format-volume|clear-disk|format [a-z]:)/i;
const DELETER = /^(?:rm|rmdir|unlink|shred|truncate|rimraf|remove-item|ri|del|erase|rd|clear-content)$/i;
const CHANGES_FOLDER = /^(?:cd|pushd|chdir|set-location|sl)$/i;

/** Why a command must not run in any mode. It completes the sentence "It …". */
export function hardDenialOf(command: string, risks: Risk[], workspace: Workspace): string | undefined {
  // The grammar is Bash's, which would swallow the backslashes of a Windows path.
  const commands = commandsIn(command.replace(/(?<=[\w:.~])\\(?=[\w.*])/g, '/')).concat(
    [['cd', workspace.root]],
    commandsIn(command),
  );
  const lines = commands.map((words) => words.join(' '));
  const has = (kind: Risk['kind']): boolean => risks.some((risk) => risk.kind === kind);
  if (has('superuser') || lines.some((line) => RAISES_PRIVILEGE.test(line))) return 'asks for more privileges';
  if ([command, ...lines].some(namesCredentialStore) || lines.some((line) => PRINTS_LOGIN.test(line)))
    return 'reads a store of credentials';
  if (commands.flat().some((word) => workspace.isForbidden(resolve(workspace.root, word))))
    return "reads echo's own settings";
  if (lines.some((line) => WIPES_DISK.test(line)) || deletesOutside(commands, workspace))
    return 'deletes outside the workspace, or at a path that cannot be told beforehand';
  return undefined;
}

function deletesOutside(commands: string[][], workspace: Workspace): boolean {
  /** `undefined` once it has left the workspace. */
  let folder: string | undefined = workspace.root;
  const locate = (path: string): string | undefined =>
    /[$`]|^~|^[a-z]:|%\w+%|\{.*\.\./i.test(path) && !path.startsWith(workspace.root)
      ? undefined
      : workspace.locate(path, folder ?? '/');
  return commands.some(([program = '', ...args]) => {
    if (CHANGES_FOLDER.test(program)) folder = locate(args.find((arg) => !arg.startsWith('-')) ?? '~');
    return deletedBy(program, args).some((path) => locate(path) === undefined);
  });
}

function deletedBy(program: string, args: string[]): string[] {
  const operands = args.filter((arg) => !arg.startsWith('-'));
  if (DELETER.test(program)) return operands;
  if (program === 'dd') return args.flatMap((arg) => /^of=(?!\/dev\/null$)(.*)/.exec(arg)?.[1] ?? []);
  if (program === 'rsync' && args.some((arg) => arg.startsWith('--delete'))) return operands.slice(-1);
  if (program !== 'find' || !args.some((arg) => /^(?:-delete|(?:.*\/)?(?:rm|shred))$/.test(arg))) return [];
  const starts = args.filter((arg) => !/^-[HLP]$/.test(arg));
  const end = starts.findIndex((arg) => /^[-(!]/.test(arg));
  return end > 0 ? starts.slice(0, end) : ['.'];
}
