import type { Position } from '../records';

export type Worded = Pick<Position, 'kind' | 'billedBy' | 'description'>;

/** Only at the start of a text, since "Repair, plus travel" is no call-out. */
const CALL_OUT =
  /^(pauschale (für )?(die )?)?(anfahrt|an- (und|u\.) abfahrt|fahrt?kosten|fahrtpauschale|wege(geld|pauschale)|call[- ]?out|travel (fee|charge|cost|flat))/i;

/** A position that is the agreed price for getting there. One that counts recorded hours is a rate instead. */
export function isCallOut({ kind, billedBy, description }: Worded): boolean {
  const isPrice = kind === 'service' || (kind === 'labour' && billedBy !== 'recorded');
  return isPrice && CALL_OUT.test(description);
}

const PLAIN_ENDING =
  /^(s|s?pauschale|s?kosten| fee| charge| rate)?( (im Stadtgebiet|innerorts|außerhalb|zone \w+|(bis|up to) \d+ ?km))?$/i;

/** A call-out whose text names nothing else but a distance. "Call-out and small parts" is not all labour. */
export function isOnlyCallOut(position: Worded): boolean {
  return isCallOut(position) && PLAIN_ENDING.test(position.description.replace(CALL_OUT, ''));
}
