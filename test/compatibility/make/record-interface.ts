import { readCall } from '@kladde/server/app/commands/arguments';
import { usage } from '@kladde/server/app/commands/usage';
import { settingVariables } from '@kladde/server/base/settings';
import { migrationSums } from '../migration-sums';

const SYNOPSIS = /^ {2}([a-z-]\S*(?: \S+)*)/gm;

/** Each call that the help names, with its optional parts and without them. */
function documentedCalls(): string[] {
  const calls = [...usage.matchAll(SYNOPSIS)].flatMap(([, synopsis]) => [
    synopsis.replace(/ \[.*?\]/g, ''),
    synopsis.replace(/[[\]]|\|\w+/g, ''),
  ]);
  return [...new Set([...calls, '-h', '-v', 'help'])];
}

export function describeInterface(): object {
  return {
    calls: Object.fromEntries(documentedCalls().map((line) => [line, readCall(line.split(' '))])),
    settings: settingVariables,
    migrations: migrationSums(),
  };
}
