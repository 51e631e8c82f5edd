import * as assert from 'uvu/assert';

export function includes(text: string, ...parts: string[]): void {
  for (const part of parts) assert.ok(text.includes(part), `“${part}” is not in: ${text}`);
}
