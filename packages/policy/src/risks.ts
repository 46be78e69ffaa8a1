import type { Risk, RiskKind, Tool } from '@echo/envelope';
import { isOutside, type Place, portable, resolve } from './paths.ts';
import type { SimpleCommand } from './shell.ts';
import { isShell, programOf, unwrap, withNested } from './unwrap.ts';
import { writtenBy } from './written-files.ts';

const WORDING: Record<RiskKind, string> = {
  recursive_delete: 'deletes recursively',
  rewrites_history: 'rewrites remote history',
  discards_work: 'discards uncommitted work',
  runs_download: 'pipes a download into a shell',
  secrets: 'touches secrets',
  outside_project: 'writes outside the project',
  permissions: 'changes hooks or permissions',
  superuser: 'runs as root',
  unread: 'could not be checked in full',
};

const SECRET_FILE =
  /(?:^|[\\/=@:])(?:(?:[\w-]{1,40}(?<!process|meta))?\.env(?:rc|\.(?!example|sample|template|dist)[\w.*-]+|\*)?|\.(?:netrc|npmrc|pypirc|pgpass|git-credentials)|id_(?:rsa|dsa|ecdsa|ed25519)|\.credentials|\.?credentials\.json|secrets?\.(?:json|ya?ml|toml))$|\.(?:pem|p12|pfx)$|(?:^|\/)[\w-][\w.-]{0,80}\.key$|\/credentials$|\.codex\/auth\.json$|\.docker\/config\.json$|\/gh\/hosts\.yml$|^\/proc\/\w+\/environ$|(?:^|[\\/])\.(?:ssh|aws|gnupg|kube|echo)(?:[\\/]|$)|^\/etc\/shadow$/i;
const SECRET_NAME = /TOKEN(?!S)|SECRET|PASSWORD|API_?KEY|ACCESS_KEY|PRIVATE_KEY/;
const SECRET_VARIABLE = new RegExp(`\\$\\{?\\w{0,60}(?:${SECRET_NAME.source})`);
/** Whoever can write these can run anything later, or stop being asked. */
const CONTROL_FILE =
  /(?:^|\/)(?:\.git\/(?:hooks\/|config$)|\.claude\/(?:hooks\/|settings[\w.]*$)|\.(?:codex|opencode|husky)\/|\.gemini\/settings\.json$|\.mcp\.json$|opencode\.jsonc?$)/i;
const INTERPRETER = /^(?:python[\d.]*|node|perl|ruby|php|eval|source|\.|iex|pwsh|powershell)$/i;
const DOWNLOADER = /^(?:curl|wget|iwr|irm|invoke-(?:webrequest|restmethod))$/i;

export function worded(kinds: RiskKind[]): Risk[] {
  return (Object.keys(WORDING) as RiskKind[])
    .filter((kind) => kinds.includes(kind))
    .map((kind) => ({ kind, text: WORDING[kind] }));
}

export function pathRisks(path: string, kind: Tool['kind'], place: Place): RiskKind[] {
  const isWritten = kind === 'edit';
  return present({
    secrets: SECRET_FILE.test(path),
    outside_project: isWritten && isOutside(path, place),
    permissions: isWritten && CONTROL_FILE.test(portable(path)),
  });
}

/** The risks of each of a line's commands, in order. A `cd` moves those after it. */
export function commandRisks(commands: SimpleCommand[], start: Place, project: Place = start): RiskKind[][] {
  let { cwd } = start;
  const downloaded = new Set<string>();
  return commands.map((outer) =>
    withNested([outer]).flatMap((command) => {
      const [program = '', target = '~'] = unwrap(command.words);
      const written = [...command.writes, ...writtenBy(unwrap(command.words))].filter(
        (path) => !/^\/dev\/(?:null|std)/.test(path),
      );
      const located = (path: string): string =>
        /^[~$]/.test(path)
          ? path
          : cwd?.startsWith('~') && !path.startsWith('/')
            ? `${cwd}/${path}`
            : resolve(path, cwd);
      const kinds = [...risksInWords(command), ...written.flatMap((path) => pathRisks(located(path), 'edit', project))];
      if (DOWNLOADER.test(program)) for (const path of written) downloaded.add(located(path));
      const script = isShell(program) || INTERPRETER.test(program) ? target : command.words[0];
      if (script && downloaded.has(located(script))) kinds.push('runs_download');
      if (program === 'cd') cwd = located(target);
      return kinds;
    }),
  );
}

function risksInWords(command: SimpleCommand): RiskKind[] {
  const [program = '', ...args] = unwrap(command.words);
  const has = (pattern: RegExp): boolean => args.some((arg) => pattern.test(arg));
  const git = program === 'git' ? args[0] : undefined;
  const isForced = has(/^(?:-[a-z]{0,12}f[a-z]{0,12}|--force.*)$/);
  return present({
    recursive_delete:
      (/^(?:rm|remove-item)$/i.test(program) && has(/^(?:-[a-z]{0,12}r[a-z]{0,12}|--r[a-z]{0,12})$/i)) ||
      (program === 'find' && (has(/^-delete$/) || has(/^(?:.*\/)?rm$/))) ||
      (program === 'aws' && has(/^(?:rm|rb)$/) && has(/^--(?:recursive|force)$/)) ||
      (program === 'rsync' && has(/^--delete/)) ||
      (git === 'clean' && isForced && has(/^-[a-z]{0,12}d/)) ||
      [program, args[0]].includes('rimraf'),
    rewrites_history: git === 'push' && (isForced || has(/^(?:[+:].|--mirror$|--delete$|--prune$|-d$)/)),
    discards_work:
      (git === 'reset' && has(/^--hard$/)) ||
      (git === 'clean' && isForced) ||
      (git === 'checkout' && (isForced || has(/^(?:--|\.)$/) || (!has(/^-[bB]$/) && has(/\.[a-z]{1,5}$/)))) ||
      (git === 'switch' && (isForced || has(/^--discard-changes$/))) ||
      (git === 'stash' && has(/^(?:clear|drop)$/)) ||
      (git === 'restore' && (!has(/^--staged$/) || has(/^--worktree$/))),
    runs_download: runsItsInput(program, args) && downloads(command.fedBy),
    secrets:
      [...command.words, ...command.reads].some((word) => SECRET_FILE.test(word) || SECRET_VARIABLE.test(word)) ||
      (args.length === 0 && (program === 'printenv' || program === 'env')) ||
      (program === 'printenv' && has(SECRET_NAME)) ||
      (program === 'gh' && args[0] === 'auth' && has(/^(?:token|--show-token)$/)),
    permissions: git === 'config' && has(/^core\.hooksPath$/i),
    superuser: command.words
      .slice(0, command.words.length - args.length)
      .some((word) => /^(?:g?sudo|sudoedit|doas|su|pkexec|run0|runas)$/i.test(programOf([word]))),
  });
}

/** `curl … | python -m json.tool` only reads what was downloaded. */
function runsItsInput(program: string, args: string[]): boolean {
  const namesNoScript = args[0] === '-' || args.every((arg) => /^[$<`]/.test(arg) || arg === '-c');
  return isShell(program) || (INTERPRETER.test(program) && namesNoScript);
}

function downloads(commands: SimpleCommand[], seen = new Set<SimpleCommand>()): boolean {
  return commands.some(
    (command) =>
      !seen.has(command) &&
      seen.add(command) &&
      (DOWNLOADER.test(unwrap(command.words)[0] ?? '') || downloads(command.fedBy, seen)),
  );
}

function present(tests: Partial<Record<RiskKind, boolean>>): RiskKind[] {
  return (Object.keys(tests) as RiskKind[]).filter((kind) => tests[kind]);
}
