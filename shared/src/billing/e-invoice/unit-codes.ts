/** What the trades write, by code of UN/ECE Recommendations 20 and 21. */
const spellings = {
  H87: 'st stk stck stück pc pcs pce piece pieces ea',
  HUR: 'h std stunde stunden hr hrs hour hours akh',
  MIN: 'min minute minuten minutes',
  DAY: 'd tg tag tage day days',
  WEE: 'wo woche wochen week weeks',
  MON: 'mon monat monate month months',
  ANN: 'jahr jahre year years',
  MMT: 'mm',
  CMT: 'cm',
  MTR: 'm lfm lfdm meter metre',
  KMT: 'km',
  MTK: 'm2 qm sqm',
  MTQ: 'm3 cbm',
  MLT: 'ml',
  LTR: 'l ltr liter litre',
  GRM: 'g',
  KGM: 'kg',
  TNE: 't to tonne tonnen',
  KWH: 'kwh',
  KWT: 'kw kwp',
  LS: 'psch pschl pausch pauschal pauschale ls flat flatrate lumpsum',
  SET: 'satz set garnitur',
  PR: 'paar pair',
  P1: '% prozent percent',
  XRO: 'rolle rollen rl roll',
  XPK: 'pack packung paket pck pkg ve',
  XSA: 'sack',
  XCT: 'karton',
  XBJ: 'eimer bucket',
  XPX: 'palette pallet',
};

const codes = new Map(
  Object.entries(spellings).flatMap(([code, units]) => units.split(' ').map((unit) => [unit, code] as const)),
);

/** The code for "one", which stands in for a unit that has no code. */
export const ANY_UNIT = 'C62';

export function unitCodeOf(unit: string | null): string {
  return codes.get((unit ?? '').normalize('NFKC').toLowerCase().replace(/[\s.]/g, '')) ?? ANY_UNIT;
}
