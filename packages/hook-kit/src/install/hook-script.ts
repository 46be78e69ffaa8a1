// The script that observing hooks run. It is rewritten with each release, while the registered commands stay the same.
import { dirname, join } from 'node:path';
import { hungMarkPath } from '../hook/script-call.ts';
import { relaySocketPath } from '../steering/relay-socket.ts';
import { BROKE_OFF, NOT_TAKEN, POST_TO_RELAY, TIMED_OUT } from './post-to-relay.ts';
import { quoteForSh } from './quote.ts';

export function hookScriptPath(home: string): string {
  return join(home, 'hooks', 'observe.sh');
}

export function hookScript(home: string): string {
  return `# Written by echo, which replaces it. Usage: sh observe.sh <Node hook> <the agent's timeout in seconds> [event]
# Hands an observing hook's payload to echo's relay, which is much faster than starting Node. If that fails in any way,
# the Node hook gets the same payload. It always exits with 0, because an error would alarm or block the agent.
exec 2>/dev/null
# A variable that came from the agent would stay exported, and put the payload into Node's environment.
unset hooks file seconds event socket hung node output ECHO_SCRIPT_PID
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
  [ -S "$socket" ] && [ -O "$folder" ] && [ ! -L "$folder" ] && [ ! -e "$hung" ]
}
become_node_hook() {
  command -v "$node" >/dev/null && exec "$node" "$hooks/$file" $event
  exit 0
}
can_use_relay || become_node_hook

# This resolves the symlinks in PWD.
cd -P .
# The user's settings for Perl could make it print, or count characters instead of bytes.
unset PERL5OPT PERLIO PERL_UNICODE
# Half of the agent's timeout is left for Node.
output=$(ECHO_SCRIPT_PID=$$ LC_ALL=C perl -e ${quoteForSh(POST_TO_RELAY)} \\
  "$socket" $((seconds / 2)) "$file" "$event" "$PWD")
case $? in
  0) printf '%s' "$output"; exit 0 ;;
  # Nothing listens, or the relay has refused the call.
  ${NOT_TAKEN}) ;;
  # The relay may have done part of the work. With the script's id, the Node hook finds that and does not repeat it.
  ${TIMED_OUT}) export ECHO_SCRIPT_PID=$$; true >"$hung" ;;
  ${BROKE_OFF}) export ECHO_SCRIPT_PID=$$ ;;
  # Perl is missing or broken, so the payload is still unread.
  *) become_node_hook ;;
esac
printf '%s' "$output" | "$node" "$hooks/$file" $event
exit 0
`;
}
