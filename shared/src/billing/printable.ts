import { invalid } from '@kladde/sync-protocol/refusal';

let checks: Promise<typeof import('../invoices/unprintable')> | undefined;

/** For what is typed for a new document. The rest is frozen already, and must not hold up a cancellation. */
export async function requirePrintable(fields: object): Promise<void> {
  // Only the server issues documents, so no device loads the table of characters at its start.
  checks ??= import('../invoices/unprintable');
  const { unprintableTexts } = await checks;
  const [problem] = unprintableTexts(fields);
  if (problem) throw invalid(problem.path, problem.message);
}
