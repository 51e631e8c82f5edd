import type { NewPositions } from '@kladde/shared/orders/content';
import type * as v from 'valibot';

export type NewPosition = v.InferInput<typeof NewPositions>[number];

export const callOut: NewPosition = {
  description: 'Anfahrt im Stadtgebiet',
  quantity: 1,
  unit: 'psch.',
  unitPrice: '39',
  labourPercent: '100',
};

export function hours(quantity: number): NewPosition {
  return {
    kind: 'labour',
    description: 'Arbeitszeit Geselle',
    quantity,
    unit: 'Std.',
    unitPrice: '68',
    billedBy: 'recorded',
  };
}

export function part(description: string, unitPrice: string, quantity = 1, unit = 'Stk.'): NewPosition {
  return { kind: 'material', description, quantity, unit, unitPrice };
}

export function flatRate(description: string, unitPrice: string, labourPercent = '100'): NewPosition {
  return { description, quantity: 1, unit: 'psch.', unitPrice, labourPercent };
}

export function heading(description: string): NewPosition {
  return { kind: 'title', description, quantity: 0 };
}

export const boilerService: readonly NewPosition[] = [
  flatRate('Wartung Gas-Brennwertgerät mit Abgasmessung', '159'),
  part('Wartungsset mit Elektroden und Brennerdichtung', '54.8'),
  callOut,
];
