/** Without case and accents, and with `ue` as `u`, so that Müller, Mueller and muller find each other. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .replace(/ß/g, 'ss')
    .replace(/([aou])e/g, '$1');
}
