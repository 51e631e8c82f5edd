import { fill, type Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal } from '@kladde/sync-protocol/refusal';
import type { PolicyLibrary, PolicyVersion, Status } from './records';
import { missingNames, titleOf, withDefaults } from './templates/schema';

export const nextStatuses: Readonly<Record<Status, readonly Status[]>> = {
  Draft: ['In review'],
  'In review': ['Approved', 'Draft'],
  Approved: ['Draft'],
};

const phrases = {
  order: {
    de: 'Ein Entwurf geht erst in die Prüfung und wird dann freigegeben. Jede Änderung beginnt einen neuen Entwurf.',
    en: 'A draft goes into review first, and is then approved. Any change starts a new draft.',
  },
  taken: {
    de: 'Version {name} wurde schon freigegeben. Bitte vergeben Sie eine neue Nummer.',
    en: 'Version {name} has already been approved. Please give this one a new number.',
  },
} satisfies Record<string, Phrase>;

export function requireTransition(from: Status, to: Status): void {
  if (!nextStatuses[from].includes(to)) throw new Refusal('blocked', phrases.order, { from, to });
}

/** Why these values cannot be approved, if they cannot. */
export function obstacleToApproval(
  { answers }: Pick<PolicyLibrary, 'answers'>,
  versions: readonly PolicyVersion[],
): Refusal | undefined {
  const missing = missingNames(answers);
  if (missing.length > 0) {
    const phrase = {
      de: `Vor der Freigabe fehlt noch: ${missing.map((name) => titleOf(name, 'de')).join(', ')}.`,
      en: `Still missing before approval: ${missing.map((name) => titleOf(name, 'en')).join(', ')}.`,
    };
    return new Refusal('blocked', phrase, { missing });
  }
  const name = String(withDefaults(answers, 'en').DOC_VERSION);
  if (!versions.some((version) => version.name === name)) return undefined;
  return new Refusal('blocked', fill(phrases.taken, { name }), { taken: name });
}
