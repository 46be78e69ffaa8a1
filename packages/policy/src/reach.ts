import { isOutside, type Place } from './paths.ts';

/** Well-known options that make a routine command run another, write where it is told to, or skip a safeguard. */
const DRASTIC_OPTION =
  /^--?(?:exec|execdir|toolexec|vettool|ext-diff|upload-pack|receive-pack|config|config-env|require|import|script-shell|node-options|output|output-?file|basetemp|amend|no-verify)(?:=|$)/i;
const DRASTIC_IN_GIT = /^-c$/;
/** A pattern for hidden files, such as `.e*`. */
const HIDDEN_GLOB = /(?:^|\/)\.[^/*?[]*[*?[]/;

/** The arguments that take a command further than its name suggests, and that a lone `*` therefore does not cover. */
export function farReaching([program, ...args]: string[], place: Place): string[] {
  const subcommand = args.findIndex((arg) => !arg.startsWith('-'));
  return args.filter(
    (arg, index) =>
      DRASTIC_OPTION.test(arg) ||
      (program === 'git' && index < subcommand && DRASTIC_IN_GIT.test(arg)) ||
      HIDDEN_GLOB.test(arg) ||
      namesOutside(arg, place),
  );
}

function namesOutside(arg: string, place: Place): boolean {
  const path = arg.replace(/^--?[\w-]+=|^-[a-z](?=[/~])/i, '');
  if (!/^(?:[/~]|[a-z]:[\\/])/i.test(path) || path === '/dev/null') return false;
  return place.cwd === undefined || isOutside(path, place);
}
