// The script that observing hooks run. It is rewritten with each release, while the registered commands stay the same.
import { dirname, join } from 'node:path';
import { HOOK_VARIABLES, hungMarkPath } from '../hook/script-call.ts';
import { relaySocketPath } from '../steering/relay-socket.ts';
import { NOT_TAKEN, POST_TO_RELAY, TIMED_OUT } from './post-to-relay.ts';
import { quoteForSh } from './quote.ts';

export function hookScriptPath(home: string): string {
  return join(home, 'hooks', 'observe.sh');
}

export function hookScript(home: string): string {
  const variables = HOOK_VARIABLES.map((name) => `"${name}=$${name}"`).join(' \\\n    ');
  return `# Written by echo, which replaces it. Usage: sh observe.sh <Node hook> <the agent's timeout in seconds> [event]
# Hands an observing hook's payload to echo's relay, which is much faster than starting Node. If that fails in any way,
# the Node hook gets the same payload. It always exits with 0, because an error would alarm or block the agent.
exec 2>/dev/null
# A variable that came from the agent would stay exported, and put the payload into Perl's environment.
unset hooks file seconds event socket hung node payload reply ECHO_SCRIPT_PID
hooks=\${0%/*} file=$1 seconds=$2 event=$3
socket=${quoteForSh(relaySocketPath(home))}
hung=${quoteForSh(hungMarkPath(home))}

[ -f "$hooks/$file" ] || exit 0
# A script that NODE_OPTIONS preloads could print, and the agent reads a hook's output as a decision.
export NODE_OPTIONS= ECHO_AGENT_PID=$PPID
node=$hooks/node
[ -x "$node" ] || node=node

can_use_relay() {
  folder=${quoteForSh(dirname(relaySocketPath(home)))}
  [ -S "$socket" ] && [ -O "$folder" ] && [ ! -L "$folder" ] && [ ! -e "$hung" ] &&
    command -v perl >/dev/null && command -v cat >/dev/null
}
if ! can_use_relay; then
  command -v "$node" >/dev/null && exec "$node" "$hooks/$file" $event
  exit 0
fi

# printf is built into the shell, so no token appears on a command line.
print_call() {
  printf '%s\\000' "$file" "$event" "$PWD" \\
    ${variables}
  printf '%s' "$payload"
}
payload=$(cat)
# This resolves the symlinks in PWD.
cd -P .
ECHO_SCRIPT_PID=$$
# The user's settings for Perl could make it print, or count characters instead of bytes.
unset PERL5OPT PERLIO PERL_UNICODE
# Half of the agent's timeout is left for Node.
reply=$(print_call | LC_ALL=C perl -e ${quoteForSh(POST_TO_RELAY)} "$socket" $((seconds / 2)))
case $? in
  0) printf '%s' "$reply"; exit 0 ;;
  # Nothing listens, or the relay has refused the call.
  ${NOT_TAKEN}) ;;
  # The relay may have done part of the work. With the script's id, the Node hook finds that and does not repeat it.
  ${TIMED_OUT}) export ECHO_SCRIPT_PID; true >"$hung" ;;
  *) export ECHO_SCRIPT_PID ;;
esac
printf '%s' "$payload" | "$node" "$hooks/$file" $event
exit 0
`;
}
