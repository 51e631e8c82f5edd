/** The labour share (§ 35a EStG) that the kind of a position or article settles. A service may be any mix. */
export function labourPercentOfKind(kind: string): string | null {
  if (kind === 'service') return null;
  return kind === 'labour' ? '100' : '0';
}
