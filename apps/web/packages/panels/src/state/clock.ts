import { Observable } from './observable.ts';

/** The time, for everything that shows an age. It stands still while the tab is hidden. */
export class Clock extends Observable<{ now: number }> {
  constructor() {
    super({ now: Date.now() });
    const tick = (): void => {
      if (!document.hidden) this.set({ now: Date.now() });
    };
    setInterval(tick, 1000);
    document.addEventListener('visibilitychange', tick);
  }
}
