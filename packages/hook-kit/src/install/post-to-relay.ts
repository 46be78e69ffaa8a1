// How the hooks' script reaches the relay, as a shell cannot open a socket. Perl comes with macOS and most Linux
// systems, and starts in a third of the time of curl, which first loads its TLS libraries.
import { HOOK_VARIABLES, SCRIPT_ROUTE } from '../hook/script-call.ts';

/** With these exit codes, the program prints the payload instead of a reply, so that the Node hook can have it. */
export const NOT_TAKEN: number = 10;
export const TIMED_OUT: number = 11;
export const BROKE_OFF: number = 12;

/** Posts the call that script-call.ts describes, with the payload from standard input, and prints the relay's reply. */
export const POST_TO_RELAY: string = String.raw`
  my ($socket, $seconds, @words) = @ARGV;
  my $payload = do { local $/; <STDIN> };
  sub give_up { alarm 0; print $payload; exit shift }
  $SIG{PIPE} = sub { give_up(${BROKE_OFF}) };
  $SIG{ALRM} = sub { give_up(${TIMED_OUT}) };
  alarm $seconds;

  # A NUL ends a word, so the payload must have none.
  $payload =~ tr/\0//d;
  my @settings = map { "$_=$ENV{$_}" } qw(${HOOK_VARIABLES.join(' ')});
  my $call = join("\0", @words, @settings, $payload);
  my $size = length $call;

  # The Socket module would treble the start-up time. An unbound socket gives the two bytes that start an address.
  my ($AF_UNIX, $SOCK_STREAM) = (1, 1);
  socket(my $relay, $AF_UNIX, $SOCK_STREAM, 0) or give_up(${NOT_TAKEN});
  connect($relay, pack("a2 Z*", getsockname($relay), $socket)) or give_up(${NOT_TAKEN});
  send($relay, "POST ${SCRIPT_ROUTE} HTTP/1.1\r\nHost: localhost\r\nContent-Length: $size\r\n\r\n$call", 0);

  my $head = do { local $/ = "\r\n\r\n"; <$relay> };
  give_up(${NOT_TAKEN}) if $head =~ m{^HTTP/1.1 4};
  my ($length) = $head =~ m{^HTTP/1.1 200 .*Content-Length: (\d+)\r\n}si or give_up(${BROKE_OFF});
  read($relay, my $reply, $length) == $length or give_up(${BROKE_OFF});
  alarm 0;
  print $reply;
`;
