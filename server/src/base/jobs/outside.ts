import { TRANSCRIBE_JOB } from '@kladde/shared/field/voice-notes/operations';
import type { Settings } from '../settings';

/** The jobs that wait for an outside service, each with the setting that names it. */
const addresses: Readonly<Record<string, keyof Settings>> = { [TRANSCRIBE_JOB]: 'transcriptionUrl' };

export function waitsForOutside(jobName: string): boolean {
  return jobName in addresses;
}

export function canRun(settings: Settings, jobName: string): boolean {
  const address = addresses[jobName];
  return address === undefined || settings[address] !== undefined;
}
