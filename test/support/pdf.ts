import { execFileSync } from 'node:child_process';

/** The text of each page, with every run of blanks and line breaks as one blank. */
export function pdfPages(pdf: Uint8Array): string[] {
  const text = execFileSync('pdftotext', ['-layout', '-', '-'], {
    input: pdf,
    encoding: 'utf8',
    maxBuffer: 2 ** 25,
  });
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' ').trim());
}

/** The size of each picture, such as `640x480`, in the order of the pages. */
export function pdfPictures(pdf: Uint8Array): string[] {
  const list = execFileSync('pdfimages', ['-list', '-'], { input: pdf, encoding: 'utf8' });
  return [...list.matchAll(/ image +(\d+) +(\d+)/g)].map(([, width, height]) => `${width}x${height}`);
}

/** The words that run into another, or to within 1 cm of the right edge of an A4 page. */
export function misplacedWords(pdf: Uint8Array): string[] {
  const options = { input: pdf, encoding: 'utf8', maxBuffer: 2 ** 25 } as const;
  const pages = execFileSync('pdftotext', ['-bbox', '-', '-'], options).split('<page ');
  return pages.flatMap((page) => {
    const words = [...page.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g)].map(
      (found) => {
        const [left = 0, top = 0, right = 0, bottom = 0] = found.slice(1, 5).map(Number);
        return { left, top, right, bottom, text: found[5] ?? '' };
      },
    );
    type Word = (typeof words)[number];
    const overlap = (a: Word, b: Word): boolean =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
    return words
      .filter((word) => word.right > 567 || words.some((other) => other !== word && overlap(word, other)))
      .map(({ text }) => text);
  });
}
