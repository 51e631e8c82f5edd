// The ledger's own arithmetic. An amount "by rate" is an object such as { 19: 1000, 7: 250 }, in cents.

export const RATES = [19, 7];

export const total = (items, of = (item) => item) => items.reduce((sum, item) => sum + of(item), 0);

/** cents × part ÷ whole, rounded half away from zero. */
export function scaled(cents, part, whole) {
  const [product, divisor] = [Math.abs(cents * part), Math.abs(whole)];
  const rounded = Number((2n * BigInt(product) + BigInt(divisor)) / (2n * BigInt(divisor)));
  return cents * part * whole < 0 ? 0 - rounded : rounded;
}

export const byRate = (of) => ({ 19: of(19), 7: of(7) });
export const allRates = (amounts) => amounts[19] + amounts[7];
export const netOf = (lines) =>
  byRate((rate) => total(lines, (line) => (line.rate === rate ? line.cents : 0)));
export const vatOn = (net) => byRate((rate) => scaled(net[rate], rate, 100));
export const withVat = (net) => byRate((rate) => net[rate] + vatOn(net)[rate]);

/** In proportion to the weights, with no cent lost. */
export function spread(cents, weights) {
  const first = scaled(cents, weights[19], allRates(weights));
  return { 19: first, 7: cents - first };
}

export const euros = (cents) => (cents / 100).toFixed(2);
