import { invalid } from '@kladde/sync-protocol/refusal';
import { unprintableTexts } from '../letter/unprintable';

/** For what is typed for a new document. The rest is frozen already, and must not hold up a cancellation. */
export function requirePrintable(fields: object): void {
  const [problem] = unprintableTexts(fields);
  if (problem) throw invalid(problem.path, problem.message);
}
