import type { Lanes } from './lanes';

const LONGEST_SLEEP_MS = 60_000;

interface Runnable {
  readonly lanes: Lanes;
  subscribe(listener: () => void): () => void;
}

export interface RunningLanes {
  /** For a poke, a regained network, regained focus or a new sign-in. */
  retryNow(): void;
  /** Resolves when both lanes have finished the step that they are in. */
  stop(): Promise<void>;
}

/** Runs both lanes on real timers. Any change in the engine makes them look for work. */
export function runLanes(engine: Runnable): RunningLanes {
  let running = true;
  let changes = 0;
  const sleepers = new Set<() => void>();

  function wake(): void {
    changes += 1;
    for (const sleeper of sleepers) sleeper();
  }

  function sleep(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        sleepers.delete(done);
        resolve();
      };
      const timer = setTimeout(done, Math.min(milliseconds, LONGEST_SLEEP_MS));
      sleepers.add(done);
    });
  }

  async function run(step: () => Promise<number>): Promise<void> {
    while (running) {
      const seen = changes;
      const delay = await step();
      if (running && delay > 0 && changes === seen) await sleep(delay);
    }
  }

  const unsubscribe = engine.subscribe(wake);
  const finished = Promise.all([run(() => engine.lanes.syncStep()), run(() => engine.lanes.uploadStep())]);
  return {
    retryNow() {
      engine.lanes.retryNow();
      wake();
    },
    async stop() {
      running = false;
      unsubscribe();
      wake();
      await finished;
    },
  };
}
