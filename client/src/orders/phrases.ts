import type { PositionKind } from '@kladde/shared/orders/records';
import type { Phrase } from '@kladde/sync-protocol/phrase';

export const orderWords = {
  late: { de: 'Nachgereicht', en: 'Handed in late' },
  order: { de: 'Auftrag', en: 'Order' },
  orders: { de: 'Aufträge', en: 'Orders' },
  newOrder: { de: 'Neuer Auftrag', en: 'New order' },
  noOrders: { de: 'Noch keine Aufträge', en: 'No orders yet' },
  firstOrder: {
    de: 'Legen Sie mit „Neuer Auftrag“ den ersten an.',
    en: 'Create the first with “New order”.',
  },
  title: { de: 'Titel', en: 'Title' },
  description: { de: 'Beschreibung', en: 'Description' },
  reference: { de: 'Bestellnummer des Kunden', en: "Customer's reference" },
  status: { de: 'Status', en: 'Status' },
  planning: { de: 'Planung', en: 'Planning' },
  when: { de: 'Termin', en: 'When' },
  undated: { de: 'Ohne Termin', en: 'No date' },
  assignees: { de: 'Zugewiesen an', en: 'Assigned to' },
  team: { de: 'Team', en: 'Team' },
  positions: { de: 'Positionen', en: 'Positions' },
  checklist: { de: 'Checkliste', en: 'Checklist' },
  milestones: { de: 'Meilensteine', en: 'Milestones' },
  invoiceRecipient: { de: 'Rechnungsempfänger', en: 'Invoice recipient' },
  siteUnit: { de: 'Wohnung oder Bereich', en: 'Flat or area' },
  moveUp: { de: 'Nach oben', en: 'Move up' },
  moveDown: { de: 'Nach unten', en: 'Move down' },
  remove: { de: 'Entfernen', en: 'Remove' },
  amount: { de: 'Betrag', en: 'Amount' },
  positionText: { de: 'Bezeichnung', en: 'Item' },
  quantity: { de: 'Menge', en: 'Quantity' },
  unitPrice: { de: 'Einzelpreis', en: 'Unit price' },
} satisfies Record<string, Phrase>;

export const positionKindLabels: Record<PositionKind, Phrase> = {
  labour: { de: 'Lohn', en: 'Labour' },
  material: { de: 'Material', en: 'Material' },
  service: { de: 'Leistung', en: 'Service' },
  text: { de: 'Text', en: 'Text' },
  title: { de: 'Titel', en: 'Heading' },
};
