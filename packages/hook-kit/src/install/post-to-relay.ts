// How the hooks' script reaches the relay, as a shell cannot open a socket. Perl comes with macOS and most Linux
// systems, and starts in a third of the time of curl, which first loads its TLS libraries.
import { SCRIPT_ROUTE } from '../hook/script-call.ts';

/** Exit codes. With any other but 0, the relay has failed during the call. */
export const NOT_TAKEN: number = 10;
export const TIMED_OUT: number = 11;

/** Posts standard input, and prints the reply only if it is whole. Its arguments are the socket and a time in seconds. */
export const POST_TO_RELAY: string = String.raw`
  my ($path, $seconds) = @ARGV;
  $SIG{ALRM} = sub { exit ${TIMED_OUT} };
  alarm $seconds;
  my $call = do { local $/; <STDIN> };

  # The Socket module would treble the start-up time. An unbound socket gives the two bytes that start an address.
  my ($AF_UNIX, $SOCK_STREAM) = (1, 1);
  socket(my $relay, $AF_UNIX, $SOCK_STREAM, 0) or exit ${NOT_TAKEN};
  connect($relay, pack("a2 Z*", getsockname($relay), $path)) or exit ${NOT_TAKEN};
  my $size = length $call;
  send($relay, "POST ${SCRIPT_ROUTE} HTTP/1.1\r\nHost: localhost\r\nContent-Length: $size\r\n\r\n$call", 0);

  my $head = do { local $/ = "\r\n\r\n"; <$relay> };
  exit ${NOT_TAKEN} if $head =~ m{^HTTP/1.1 4};
  my ($length) = $head =~ m{^HTTP/1.1 200 .*Content-Length: (\d+)\r\n}si or exit 1;
  read($relay, my $reply, $length) == $length or exit 1;
  print $reply;
`;
