import { PassThrough } from 'node:stream';
import { json } from 'node:stream/consumers';
import type { Settings } from '../../base/settings';
import { StartupError } from '../../base/startup-error';
import { openFiles } from '../../base/storage/open-files';
import type { Outcome } from '../../company/backup/daily/schedule';
import { describeLacking, fileEntry, type LackingFile } from '../../company/backup/format';
import { backupLocations, listBackups } from '../../company/backup/list-backups';
import { type Backup, lackingIn, summaryOf, withBackup } from '../../company/backup/read-backup';
import { type Choice, withChosenBackup } from '../../company/backup/restore/find-backup';
import { writeWholeFile } from '../../company/backup/zip/whole-file';
import type { Call } from './arguments';
import { runTask } from './run-task';
import type { TaskName } from './tasks';

export function choiceOf({ argument, flags }: Call): Choice {
  return { backup: argument, from: flags.from, keyFile: flags.key };
}

interface Findings {
  readonly summary: string;
  readonly lacking: readonly string[];
}

async function findingsOf(backup: Backup): Promise<Findings> {
  return { summary: summaryOf(backup), lacking: lackingIn(backup).map(describeLacking) };
}

function report(label: string, success: string, { summary, lacking }: Findings): void {
  if (lacking.length > 0) {
    const verdict = `The backup failed: ${label} is incomplete, ${summary} Missing or damaged: ${lacking.length}.`;
    throw new StartupError([...lacking, verdict, 'It can be restored without these files.'].join('\n'));
  }
  console.log(`${label} ${success}, ${summary}`);
}

async function answerOf<Answer>(settings: Settings, task: TaskName, input: object = {}): Promise<Answer> {
  const out = new PassThrough();
  const [answer] = await Promise.all([json(out), runTask(settings, task, input, out)]);
  return answer as Answer;
}

async function restoreFiles(settings: Settings, backup: Backup): Promise<void> {
  const lost = await answerOf<LackingFile[]>(settings, 'lostFiles');
  const sound = new Set(backup.files.filter(({ isSound }) => isSound).map(fileEntry));
  const files = await openFiles(settings);
  for (const file of lost.filter((file) => sound.has(fileEntry(file))))
    await files.put(file.tenantId, file.key, await backup.stream(fileEntry(file)));
  const left = lost.filter((file) => !sound.has(fileEntry(file)));
  console.log(`Files brought back: ${lost.length - left.length}.`);
  if (left.length > 0)
    throw new StartupError(
      [...left.map(describeLacking), 'This backup does not have these either.'].join('\n'),
    );
}

async function backUpToTargets(settings: Settings): Promise<void> {
  const outcomes = await answerOf<Outcome[]>(settings, 'backUpNow');
  if (outcomes.length === 0)
    throw new StartupError('There is no business to back up, or no daily backup. Name a FILE to write.');
  for (const { isSuccess, message } of outcomes) if (isSuccess) console.log(message);
  const failures = outcomes.filter(({ isSuccess }) => !isSuccess);
  if (failures.length > 0) throw new StartupError(failures.map(({ message }) => message).join('\n'));
}

export const backupCommands = {
  async backup(settings: Settings, { argument: file }: Call): Promise<void> {
    if (!file) return backUpToTargets(settings);
    const findings = await writeWholeFile(
      file,
      (out) => runTask(settings, 'backup', {}, out),
      (draft) => withBackup(draft, findingsOf),
    );
    if (findings) report(file, 'is written and verified', findings);
  },

  verify: (settings: Settings, call: Call): Promise<void> =>
    withChosenBackup(settings, choiceOf(call), async (backup, label) =>
      report(label, 'is sound', await findingsOf(backup)),
    ),

  'restore-files': (settings: Settings, call: Call): Promise<void> =>
    withChosenBackup(settings, choiceOf(call), (backup) => restoreFiles(settings, backup)),

  'accept-loss': (settings: Settings, call: Call): Promise<void> =>
    withChosenBackup(settings, choiceOf(call), async (backup) => {
      const count = await answerOf<number>(settings, 'acceptLosses', {
        entries: lackingIn(backup).map(fileEntry),
      });
      console.log(`Files given up: ${count}. A backup that lacks no others now counts as complete.`);
    }),

  async backups(settings: Settings, { argument }: Call): Promise<void> {
    const locations = argument ? [argument] : backupLocations(settings);
    if (locations.length === 0)
      console.log('There is no backup yet. Set DATA_DIR as for the server, or name a PLACE.');
    for (const location of locations) {
      const lines = await listBackups(settings, location);
      console.log([`In ${location}:`, ...(lines.length > 0 ? lines : ['No backup'])].join('\n  '));
    }
  },

  async 'backup-key'(_: Settings, { argument: file }: Call): Promise<void> {
    const publicKey = await (await import('../../company/backup/copy/keys')).makeKeyFile(file);
    console.log(
      `${file} has the secret key. Keep it in two safe places, and not on the server: nothing else opens the copies.\n` +
        `The server needs only this setting:\nBACKUP_COPY_PUBLIC_KEY=${publicKey}`,
    );
  },
};
