import { includedIn, rightDefinitions, rights } from '@kladde/shared/base/rights';

/** By its code, what each right gives. `includes` is complete, so a program need not follow it further. */
export function describedRights(): object {
  return Object.fromEntries(
    rights.map((right) => {
      const { label, note } = rightDefinitions[right];
      return [right, { summary: label.en, description: note?.en, includes: includedIn(right) }];
    }),
  );
}

/** The same as a list in Markdown. */
export function listOfRights(): string {
  const lines = rights.map((right) => {
    const { label, note } = rightDefinitions[right];
    const included = includedIn(right).map((code) => `\`${code}\``);
    const parts = [`${label.en}.`, note?.en, included.length > 0 && `Includes ${included.join(', ')}.`];
    return `- \`${right}\`: ${parts.filter(Boolean).join(' ')}`;
  });
  return lines.join('\n');
}
