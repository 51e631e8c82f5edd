import { deriveId } from '@kladde/sync-protocol/ids';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { type Right, rights } from '../../base/rights';

export const presets = ['administrator', 'office', 'teamLead', 'technician'] as const;
export type Preset = (typeof presets)[number];

const technician: readonly Right[] = [
  'customers.read',
  'customers.create',
  'orders.read',
  'orders.create',
  'orders.edit',
  'fieldwork.record',
  'reports.write',
  'policies.read',
];

/** The roles that a new business starts with. */
export const rolePresets: Record<Preset, { readonly name: Phrase; readonly rights: readonly Right[] }> = {
  administrator: { name: { de: 'Administration', en: 'Administrator' }, rights },
  office: {
    name: { de: 'Büro', en: 'Office' },
    rights: [
      ...technician,
      'customers.readAll',
      'customers.write',
      'customers.merge',
      'orders.readAll',
      'orders.plan',
      'prices.read',
      'catalogue.write',
      'time.correct',
      'time.lock',
      'imports.write',
      'billing.write',
      'policies.write',
    ],
  },
  teamLead: {
    name: { de: 'Teamleitung', en: 'Team lead' },
    rights: [...technician, 'time.readTeam', 'time.correct'],
  },
  technician: { name: { de: 'Montage', en: 'Technician' }, rights: technician },
};

export function presetRoleId(preset: Preset): string {
  return deriveId('role', preset);
}
