import { encode } from 'uqr';

/** With no border, and as one SVG path, so that no viewer draws hairlines between the squares. */
export function qrCodeOf(content: string): { size: number; path: string } {
  const { size, data } = encode(content, { ecc: 'M', boostEcc: false, border: 0 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: squares.join('') };
}
