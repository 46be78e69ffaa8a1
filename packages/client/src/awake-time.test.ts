import { afterEach, expect, test, vi } from 'vitest';
import { startTimer } from './awake-time.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('a timer counts the time that its process runs, and neither a pause nor a step of the clock', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'] });
  let monotonic = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => monotonic);
  const run = (ms) => {
    for (let passed = 0; passed < ms; passed += 10) {
      monotonic += 10;
      vi.advanceTimersByTime(10);
    }
  };
  const onEnd = vi.fn();
  startTimer(5000, onEnd);
  run(1000);
  monotonic += 40_000;
  vi.setSystemTime(Date.now() + 3_600_000);
  run(3500);
  expect(onEnd).not.toHaveBeenCalled();
  run(1000);
  expect(onEnd).toHaveBeenCalledOnce();
});

test('twenty long timers wake their process no more often than one, and leave nothing running', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] });
  const onEnd = vi.fn();
  const cancels = Array.from({ length: 20 }, () => startTimer(60_000, onEnd));
  const readings = vi.spyOn(performance, 'now');
  vi.advanceTimersByTime(10_000);
  expect(readings).toHaveBeenCalledTimes(20);
  for (const cancel of cancels.slice(1)) cancel();
  vi.advanceTimersByTime(50_000);
  expect(onEnd).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});
