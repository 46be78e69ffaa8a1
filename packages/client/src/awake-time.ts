// A clock for timeouts that leaves out pauses. The wall clock can jump, and even a monotonic clock keeps running while
// a process is stopped or, on some systems, while the machine sleeps. A timeout that counted such a pause would end
// before the server had a chance to reply.

/** How often the clock is read while any timer runs. */
const TICK_MS = 500;
/** A longer gap between two readings means that the process was not running. */
const PAUSE_MS = 1500;
const PAUSE_COUNTS_AS_MS = 250;
/** `setTimeout` fires at once if its delay does not fit in 32 bits. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

let lastReading = performance.now();
let awakeMs = 0;
/** All timers share one ticker. With one each, a process that holds twenty long polls would wake forty times a second. */
let ticker: ReturnType<typeof setInterval> | undefined;
const runningTimers = new Set<object>();

/**
 * Milliseconds for which this process has been running, from an arbitrary start. A long gap between two readings counts
 * as a short one, so measure only waits that read it at least once a second. `startTimer` does that while it runs.
 */
export function awakeNow(): number {
  const reading = performance.now();
  const gap = reading - lastReading;
  lastReading = reading;
  awakeMs += gap < 0 || gap > PAUSE_MS ? PAUSE_COUNTS_AS_MS : gap;
  return awakeMs;
}

/** Like `setTimeout`, but a pause of the process does not count. Returns the function that cancels the timer. */
export function startTimer(ms: number, onEnd: () => void, { keepsAlive = true } = {}): () => void {
  const end = awakeNow() + ms;
  let timer: ReturnType<typeof setTimeout>;
  function wait(remainingMs: number): void {
    timer = setTimeout(check, Math.min(Math.max(remainingMs, 0), LONGEST_DELAY_MS));
    if (!keepsAlive) timer.unref();
  }
  function check(): void {
    const remainingMs = end - awakeNow();
    if (remainingMs > 0) {
      wait(remainingMs);
      return;
    }
    cancel();
    onEnd();
  }
  function cancel(): void {
    clearTimeout(timer);
    runningTimers.delete(cancel);
    if (runningTimers.size === 0) clearInterval(ticker);
  }
  if (runningTimers.size === 0) {
    ticker = setInterval(awakeNow, TICK_MS);
    // A browser's timer is a number.
    ticker.unref?.();
  }
  runningTimers.add(cancel);
  wait(ms);
  return cancel;
}
