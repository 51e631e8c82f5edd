import { countryCodeOf } from './countries';

/** In capitals and without blanks or dots. */
export function plainVatId(vatId: string): string {
  return vatId.replace(/[\s.]/g, '').toUpperCase();
}

/** Only the country prefix is checked, since each state has its own form. */
export function isVatId(vatId: string): boolean {
  const [, country] = /^([A-Z]{2})[A-Z\d+*-]{2,}$/.exec(plainVatId(vatId)) ?? [];
  if (country === 'EL' || country === 'XI') return true;
  return (
    country !== undefined && countryCodeOf({ street: '', postalCode: '', city: '', country }) === country
  );
}
