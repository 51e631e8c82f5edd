// Each business is made in one process and measured in another, so that none has another's caches or compiled code.
import { writeFile } from 'node:fs/promises';
import { measureAll } from './measure';
import { makeWorld, type Place, reopenWorld } from './place';
import { allTrials } from './trials';

export type Task = { readonly place: Place } & (
  | { readonly kind: 'make' }
  | { readonly kind: 'measure'; readonly only: string; readonly skip: string; readonly output: string }
);

const task: Task = JSON.parse(process.argv[2] ?? '');
if (task.kind === 'make') await makeWorld(task.place);
else {
  const [only, skip] = [new RegExp(task.only), new RegExp(task.skip)];
  const trials = allTrials().filter(({ name }) => only.test(name) && !skip.test(name));
  const world = await reopenWorld(task.place);
  await writeFile(task.output, JSON.stringify(await measureAll(world, trials).finally(world.stop)));
}
