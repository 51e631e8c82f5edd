/** Compares facts by when they were recorded, the oldest first. */
export function byRecording(a: { readonly recordedAt: string }, b: { readonly recordedAt: string }): number {
  return a.recordedAt.localeCompare(b.recordedAt);
}
