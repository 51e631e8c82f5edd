// Each business is made in one process and measured in another, so that none has another's caches or compiled code.
import { writeFile } from 'node:fs/promises';
import { measureAll } from './measure';
import { measurePages } from './pages';
import { makeWorld, type Place, reopenWorld } from './place';
import { allTrials } from './trials';

export type Task = { readonly place: Place } & (
  | { readonly kind: 'make' }
  | {
      readonly kind: 'routes' | 'pages';
      readonly only: string;
      readonly skip: string;
      readonly output: string;
    }
);

const task: Task = JSON.parse(process.argv[2] ?? '');
if (task.kind === 'make') await makeWorld(task.place);
else {
  const [only, skip] = [new RegExp(task.only), new RegExp(task.skip)];
  const isWanted = (name: string): boolean => only.test(name) && !skip.test(name);
  const world = await reopenWorld(task.place);
  const measuring =
    task.kind === 'pages'
      ? measurePages(world, isWanted)
      : measureAll(
          world,
          allTrials().filter(({ name }) => isWanted(name)),
        );
  await writeFile(task.output, JSON.stringify(await measuring.finally(world.stop)));
}
