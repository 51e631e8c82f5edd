import { deriveId } from '@kladde/sync-protocol/ids';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type Right, rightDefinitions, rights } from '../../base/rights';

/** The roles that a new business starts with. */
export const presets = ['administrator', 'office', 'teamLead', 'technician'] as const;
export type Preset = (typeof presets)[number];

export const presetNames: Record<Preset, Phrase> = {
  administrator: { de: 'Administration', en: 'Administrator' },
  office: { de: 'Büro', en: 'Office' },
  teamLead: { de: 'Teamleitung', en: 'Team lead' },
  technician: { de: 'Montage', en: 'Technician' },
};

export function presetRights(preset: Preset): Right[] {
  return rights.filter(
    (right) => preset === 'administrator' || rightDefinitions[right].presets?.includes(preset),
  );
}

export function presetRoleId(preset: Preset): string {
  return deriveId('role', preset);
}
