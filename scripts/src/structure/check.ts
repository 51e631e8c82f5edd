// Fails on an import against the layers, and on an area that names a table or a right of a higher one.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { ROOT, sourcesIn } from '../../bootstrap/prepare.js';
import { areas, layeredPackages, problemsOf } from './layers';

const CONFIGS = join(ROOT, 'node_modules/.layers');
const STAND_IN = join(CONFIGS, 'stand-in.ts');

/** With no area at all, the names of tables and rights would have the type `never`. */
const standInSource = `
  import type { DeclaredTable } from '../../shared/src/base/define-table';
  declare module '../../shared/src/base/tables' {
    interface DeclaredAreas {
      standIn: { tables: { standIn: DeclaredTable }; rights: { standIn: object }; modules: { standIn: object } };
    }
  }`;

function importProblems(): string[] {
  return layeredPackages
    .flatMap((name) => sourcesIn(join(ROOT, name, 'src')))
    .filter((file) => !file.endsWith('.test.ts'))
    .flatMap((file) => problemsOf(relative(ROOT, file).replaceAll(sep, '/'), readFileSync(file, 'utf8')));
}

/** Tables and rights reach the types through their area's declaration, so without it the compiler knows none. */
async function typeProblems(name: string, project: string, area: string): Promise<string[]> {
  if (!existsSync(join(ROOT, name, 'src', area))) return [];
  const present = areas.slice(0, areas.indexOf(area) + 1);
  const include = present.flatMap((each) => [
    join(ROOT, name, 'src', each),
    join(ROOT, 'shared/src', each, name === 'client' ? 'area.ts' : ''),
  ]);
  include.push(STAND_IN);
  const typeRoots = [join(ROOT, 'node_modules/@types'), join(ROOT, name, 'node_modules')];
  const config = join(CONFIGS, `${name}-${area}.json`);
  const exclude = [join(ROOT, '**/*.test.ts')];
  writeFileSync(
    config,
    JSON.stringify({ extends: join(ROOT, project), compilerOptions: { typeRoots }, include, exclude }),
  );
  return promisify(execFile)(
    process.execPath,
    [join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', config],
    { cwd: ROOT },
  ).then(
    () => [],
    (failure: { stdout: string }) => [
      `Without the areas above ${area}, ${name} does not compile:\n${failure.stdout}`,
    ],
  );
}

/** The lowest area that fails is reported alone, since each one above it would repeat its errors. */
async function firstTypeProblems(name: string, project: string): Promise<string[]> {
  for (const area of areas.slice(0, -1)) {
    const problems = await typeProblems(name, project, area);
    if (problems.length > 0) return problems;
  }
  return [];
}

const problems = importProblems();
if (problems.length === 0) {
  mkdirSync(CONFIGS, { recursive: true });
  writeFileSync(STAND_IN, standInSource);
  const checks = [
    firstTypeProblems('server', 'tsconfig.json'),
    firstTypeProblems('client', 'client/tsconfig.json'),
  ];
  problems.push(...(await Promise.all(checks)).flat());
}
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
