import type { Phrase } from '@kladde/sync-protocol/phrase';

export const phrases = {
  title: { de: 'API-Referenz', en: 'API reference' },
  lead: {
    de: 'Alle Adressen liegen unter /api/v1. Die Beschreibungen sind auf Englisch.',
    en: 'Every address lies below /api/v1.',
  },
  download: { de: 'OpenAPI-Dokument', en: 'OpenAPI document' },
  search: { de: 'Adresse, Zweck oder Recht suchen', en: 'Search by address, purpose or right' },
  chapters: { de: 'Kapitel', en: 'Chapters' },
  basics: { de: 'Grundlagen', en: 'Basics' },
  found: { de: 'Treffer', en: 'Matches' },
  nothing: { de: 'Nichts gefunden', en: 'Nothing found' },
  loading: { de: 'Wird geladen …', en: 'Loading …' },
  retry: { de: 'Erneut versuchen', en: 'Try again' },
  right: { de: 'Recht: {name}', en: 'Right: {name}' },
  anyone: { de: 'Für alle Angemeldeten', en: 'For anyone signed in' },
  module: { de: 'Modul: {name}', en: 'Module: {name}' },
  signInOnly: { de: 'Nicht mit API-Token', en: 'Not with an API token' },
  onlineOnly: { de: 'Nur online', en: 'Online only' },
  parameters: { de: 'Parameter', en: 'Parameters' },
  request: { de: 'Anfrage', en: 'Request' },
  payload: { de: 'Nutzdaten', en: 'Payload' },
  answer: { de: 'Antwort', en: 'Answer' },
  example: { de: 'Beispiel', en: 'Example' },
  required: { de: 'Pflicht', en: 'required' },
  optional: { de: 'kann fehlen', en: 'may be absent' },
} satisfies Record<string, Phrase>;
