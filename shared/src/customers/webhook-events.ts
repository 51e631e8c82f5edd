import { created, eventKind, updated } from '../company/webhooks/events';

export default [
  eventKind('customer.created', 'customers', created, { de: 'Kunde angelegt', en: 'Customer created' }),
  eventKind('customer.updated', 'customers', updated, { de: 'Kunde geändert', en: 'Customer changed' }),
  eventKind('site.created', 'sites', created, { de: 'Objekt angelegt', en: 'Site created' }),
  eventKind('site.updated', 'sites', updated, { de: 'Objekt geändert', en: 'Site changed' }),
];
