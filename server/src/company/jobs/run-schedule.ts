import type { Services } from '../services';
import type { Schedule } from './definitions';
import { causeOf, endFailure, openFailures, reportFailure } from './failures';

async function runOnce(services: Services, { name, run, onFailure }: Schedule): Promise<void> {
  const job = { name, data: {} };
  try {
    await run(services);
  } catch (error) {
    if (services.jobs.stopping.aborted) return;
    services.log.error({ err: error, schedule: name }, 'A schedule failed.');
    const failure = { cause: causeOf(error), isRepeated: false };
    for (const { id } of await services.database.system.selectFrom('tenants').select('id').execute())
      await reportFailure(services, { ...job, tenantId: id }, onFailure, failure);
    return;
  }
  for (const failure of await openFailures(services, job)) await endFailure(services, failure);
}

/** Runs it until the job queue closes, one run at a time. Gives a function that waits for the run under way. */
export function startSchedule(services: Services, schedule: Schedule): () => Promise<void> {
  let running: Promise<void> | undefined;
  function start(): void {
    running ??= runOnce(services, schedule)
      .catch((err) => services.log.error({ err, schedule: schedule.name }, 'An outcome was not reported.'))
      .finally(() => {
        running = undefined;
      });
  }
  const timer = setInterval(start, schedule.everyMs).unref();
  services.jobs.stopping.addEventListener('abort', () => clearInterval(timer));
  if (schedule.firstRun !== 'afterInterval') start();
  return async () => running;
}
