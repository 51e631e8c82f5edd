import sharp from 'sharp';

const [COPPER, RED, BLUE] = ['#b87345', '#c2402f', '#2f69b3'];

function box(x: number, y: number, width: number, height: number, fill: string, radius = 10): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}" stroke="#0002" stroke-width="2"/>`;
}

function pipe(path: string): string {
  const line = `d="${path}" fill="none" stroke-linejoin="round"`;
  return `<path ${line} stroke="${COPPER}" stroke-width="26"/><path ${line} stroke="#fff4" stroke-width="7"/>`;
}

function gauge(x: number, y: number): string {
  return `<circle cx="${x}" cy="${y}" r="42" fill="#fff" stroke="#555" stroke-width="8"/>
    <path d="M${x} ${y}l-16-26" stroke="${RED}" stroke-width="5" stroke-linecap="round"/>`;
}

const motifs = {
  boiler: [
    box(550, -20, 100, 160, '#e4e6e8'),
    ...[470, 555, 645, 730].map((x) => pipe(`M${x} 600V780`)),
    box(440, 690, 60, 20, RED),
    box(700, 690, 60, 20, BLUE),
    box(400, 120, 400, 520, '#fafafa', 26),
    box(430, 500, 340, 110, '#30363d'),
    box(460, 530, 140, 50, '#9fd8c4', 4),
    gauge(700, 555),
  ],
  radiator: [
    box(330, 40, 540, 230, '#cfe4f3', 4),
    box(300, 265, 600, 26, '#fff', 4),
    pipe('M280 400H215V780M920 640h60V780'),
    box(270, 350, 660, 330, '#fbfbfb', 14),
    ...Array.from({ length: 16 }, (_, rib) => box(292 + rib * 39, 375, 24, 280, '#ececec')),
    box(130, 372, 100, 56, '#fff', 18),
  ],
  pipes: [
    pipe('M-20 640H420V-20M1220 700H780V-20M420 150H160M780 210h260'),
    box(345, 300, 150, 170, RED, 30),
    box(375, 345, 90, 80, '#30363d'),
    box(400, 530, 130, 26, RED),
    box(760, 470, 130, 26, BLUE),
    gauge(160, 150),
    gauge(1040, 210),
  ],
};

export type Motif = keyof typeof motifs;

function svg(width: number, height: number, content: string): Buffer {
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`,
  );
}

export function drawPhoto(motif: Motif): Promise<Buffer> {
  const room = `<radialGradient id="wall" r="0.8"><stop stop-color="#eee9df"/><stop offset="1" stop-color="#bdb6a8"/></radialGradient>
    <rect width="1200" height="900" fill="url(#wall)"/><rect y="780" width="1200" height="120" fill="#857c70"/>`;
  return sharp(svg(1200, 900, room + motifs[motif].join('')))
    .jpeg()
    .toBuffer();
}

/** A scrawl with a loop for each letter. */
export function drawSignature(name: string): Promise<Buffer> {
  const loops = [...name].map((letter) => {
    if (letter === ' ') return 'm24 0';
    const height = letter === letter.toUpperCase() ? 150 : 25 + (letter.charCodeAt(0) % 5) * 14;
    return `c50 -${height} -14 -${height} 14 -6q6 14 20 4`;
  });
  const stroke = `<path d="M50 170${loops.join('')}l50 -12" fill="none" stroke="#16233f" stroke-width="3.5" stroke-linecap="round"/>`;
  return sharp(svg(620, 220, stroke))
    .png()
    .toBuffer();
}
