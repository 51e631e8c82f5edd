import { invalid } from '@kladde/sync-protocol/refusal';

/** For what is typed for a new document. The rest is frozen already, and must not hold up a cancellation. */
export async function requirePrintable(fields: object): Promise<void> {
  // Only the server issues documents, so no device loads the table of characters at its start.
  const { unprintableTexts } = await import('../invoices/unprintable');
  const [problem] = unprintableTexts(fields);
  if (problem) throw invalid(problem.path, problem.message);
}
