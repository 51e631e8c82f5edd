const SHORTEST_PHONE = 6;
const MAX_PHONE_TEXT = 200;

/** The numbers in a phone field, without country code and leading zero. Placeholders such as 000000 are none. */
export function readPhones(written: string | null | undefined): string[] {
  return (written ?? '')
    .slice(0, MAX_PHONE_TEXT)
    .split(/[,;\p{Letter}]+|\/\s*(?=[0+][\d ]{9})/u)
    .map((number) => number.replace(/[^\d+]/g, '').replace(/^((\+|00)(49|4[13]|3[1-3]|48|90))?0*/, ''))
    .filter((digits) => digits.length >= SHORTEST_PHONE && !/^(\d)\1+$/.test(digits));
}

const LONGEST_AREA_CODE = 4;

/** Local numbers are often written without their area code. */
export function isSamePhone(a: string, b: string): boolean {
  return Math.abs(a.length - b.length) <= LONGEST_AREA_CODE && (a.endsWith(b) || b.endsWith(a));
}

export function phoneKey(digits: string): string {
  return `#${digits.slice(-SHORTEST_PHONE)}`;
}

export function readEmail(written: string | null | undefined): string {
  const email = (written ?? '').trim().toLowerCase().replace('@googlemail.', '@gmail.');
  return email.includes('@') ? email : '';
}
