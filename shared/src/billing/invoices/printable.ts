import { invalid } from '@kladde/sync-protocol/refusal';
import { unprintableTexts } from '../letter/unprintable';

/** Checks only newly typed texts. The rest is frozen already, and must not block a cancellation. */
export function requirePrintable(fields: object): void {
  const [problem] = unprintableTexts(fields);
  if (problem) throw invalid(problem.path, problem.message);
}
