const GLANCE_MS = 30_000;

/** Whether a person would see a request that arrived now. */
export class Presence {
  readonly #clock: () => number;
  #dashboards = 0;
  #glancedAt = Number.NEGATIVE_INFINITY;

  constructor(clock: () => number) {
    this.#clock = clock;
  }

  get isAnyonePresent(): boolean {
    return this.#dashboards > 0 || this.#clock() - this.#glancedAt < GLANCE_MS;
  }

  /** Someone listed the requests. */
  glance(): void {
    this.#glancedAt = this.#clock();
  }

  /** A dashboard became visible. Returns the function to call when it no longer is. */
  enter(): () => void {
    this.#dashboards += 1;
    return () => {
      this.#dashboards -= 1;
    };
  }
}
