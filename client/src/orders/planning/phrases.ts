import type { Phrase } from '@kladde/sync-protocol/phrase';

export const planningWords = {
  nobody: { de: 'Nicht zugewiesen', en: 'Not assigned' },
  team: { de: 'Team {name}', en: 'Team {name}' },
  teams: { de: 'Teams', en: 'Teams' },
  doubleBooked: { de: 'Doppelt belegt', en: 'Double-booked' },
  anytime: { de: 'Ohne Uhrzeit', en: 'Any time' },
  note: { de: 'Notiz', en: 'Note' },
  lastDay: { de: 'Letzter Tag', en: 'Last day' },
  addAbsence: { de: 'Abwesenheit eintragen', en: 'Add absence' },
} satisfies Record<string, Phrase>;
