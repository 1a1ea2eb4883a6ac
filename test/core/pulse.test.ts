import { expect, onTestFinished, test, vi } from 'vitest';
import { startPulse } from '../../src/main/core/live/pulse.ts';

test('the pulse is quick while a client runs or after a change, and slow otherwise', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const beat = vi.fn();
  let isBusy = true;
  const pulse = startPulse(beat, () => isBusy);
  const beatsIn = (seconds) => {
    beat.mockClear();
    vi.advanceTimersByTime(seconds * 1000);
    return beat.mock.calls.length;
  };

  expect(beatsIn(60)).toBe(30);
  isBusy = false;
  beatsIn(30);
  expect(beatsIn(60)).toBe(4);
  pulse.quicken();
  expect(beatsIn(10)).toBe(5);
  pulse.stop();
  expect(beatsIn(60)).toBe(0);
});
