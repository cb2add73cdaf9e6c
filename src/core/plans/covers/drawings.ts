import type { CoverName } from './covers.ts';
import { at, box, circle, line, oneOf, repeat, ring, scatter, shape } from './shapes.ts';

// A drawing is 1600 × 400, and is cropped from the left. A square shows only its last 400 units and a phone about 650,
// so the subject stands at the right, and the rest is quiet enough to write on.

/** The two colours of the sky, from top to bottom, and what is drawn over it. */
type Drawing = [top: string, bottom: string, ...parts: string[]];

const fork = (colour: string) => [
  line('M-16-70v42q0 22 16 22t16-22v-42M0-70v60', colour, 8),
  line('M0 0v90', colour, 13),
];

const citrus = (rind: string, pith: string, flesh: string) => [
  circle(0, 0, 100, rind),
  circle(0, 0, 90, pith),
  circle(0, 0, 81, flesh),
  line('M-82 0H82M0-82V82M-58-58 58 58M-58 58 58-58', pith, 7),
];

const balloon = (colour: string) => [
  line('M0 66q-16 44 0 84t-4 90', '#c69be0', 3),
  shape('M0-62c68 0 68 92 4 120l7 12h-22l7-12C-68 30-68-62 0-62', colour),
  line('M-32-16q4-22 22-28', '#ffffff90', 8),
];

const cloud = (colour: string) => [
  box(-80, 0, 170, 40, colour, 20),
  circle(-22, 2, 34, colour),
  circle(28, 6, 26, colour),
];

const house = (wall: string, roof: string, height: number) => [
  box(-56, -height, 112, height, wall),
  shape(`M-66 ${2 - height}l66-58 66 58z`, roof),
  repeat(Math.floor(height / 62) * 2, (n) => box(n % 2 ? 10 : -34, 22 - height + (n >> 1) * 58, 24, 32, '#fff3c9', 7)),
];

const fir = (colour: string) => [shape('M0-90 26-44H14L38 0h-76l24-44h-12z', colour)];
const tree = (colour: string) => [
  line('M0 0v-80', '#c9a172', 12),
  circle(0, -128, 56, colour),
  circle(-40, -92, 38, colour),
  circle(42, -94, 40, colour),
];
const sparkle = (colour: string) => [shape('M0-20Q3-3 20 0 3 3 0 20-3 3-20 0-3-3 0-20', colour)];

const die = (face: string, pip: string, pips: [number, number][]) => [
  box(-66, -58, 132, 132, '#b9a4f2', 30),
  box(-66, -66, 132, 132, face, 30),
  ...pips.map(([x, y]) => circle(x * 32, y * 32, 12, pip)),
];

const CONFETTI = ['#ffc53d', '#ff9a9f', '#8fd8f0', '#ffffff', '#bda0f7'];

const DRAWINGS: Record<CoverName, () => Drawing> = {
  dinner: () => [
    '#ff9a76',
    '#ffbb8f',
    circle(1330, 150, 170, '#ffb07f'),
    ...[circle(560, 420, 190, '#ffc096'), ring(560, 420, 135, '#ffb588', 8)],
    ...[circle(800, -10, 110, '#ffad84'), ring(800, -10, 76, '#ffa07a', 6), circle(130, 20, 150, '#ffa77f')],
    ...[circle(1510, 110, 176, '#fff0d6'), circle(1510, 110, 128, '#ffc53d')],
    line(
      'M1510 110a14 14 0 0 1 28 0 30 30 0 0 1-60 0 46 46 0 0 1 92 0 62 62 0 0 1-124 0 78 78 0 0 1 156 0',
      '#ffdd85',
      9,
    ),
    ...[circle(1452, 176, 15, '#ff8a66'), circle(1566, 186, 12, '#ff8a66')],
    shape('M1500 200q8-36 44-34-4 36-44 34', '#8fcf8a'),
    at(1282, 96, fork('#ffdcbc'), 1, -8),
  ],
  drinks: () => [
    '#ffabc0',
    '#ffd2b0',
    scatter(30, 400, (x, y, n) => ring(x, y, 6 + (n % 4) * 5, '#ffffff55', 3)),
    at(640, 410, citrus('#ffc7a0', '#ffe0c6', '#ffcca6'), 1.2, 12),
    at(1530, 110, citrus('#ffb02e', '#fff3cf', '#ffcb52'), 0.78, 20),
    at(
      1440,
      190,
      [
        line('M10 0-46-140l-44-10', '#ffffff', 9),
        shape('M-112-76h224C112 20 50 56 6 60v104l54 14v8H-60v-8l54-14V60C-50 56-112 20-112-76', '#fff1ea'),
        shape('M-98-46H98C88 18 42 46 0 48-42 46-88 18-98-46', '#ff8f75'),
        ...[circle(-30, -10, 8, '#ffc4ae'), circle(16, 16, 6, '#ffc4ae'), circle(44, -20, 9, '#ffc4ae')],
      ],
      1,
      7,
    ),
  ],
  party: () => [
    '#e6cdfc',
    '#ffd3e4',
    scatter(56, 400, (x, y, n) => at(x, y, [box(-7, -3, 14, 7, `${oneOf(CONFETTI, n)}b0`, 3)], 1, n * 47)),
    repeat(4, (swag) =>
      at(swag * 420 - 60, -6, [
        line('M0 0q210 60 420 0', '#ffffff', 3),
        repeat(7, (n) => {
          const flag = shape('M-20 0h40L0 40z', oneOf(CONFETTI, n + swag));
          return at(30 + n * 60, Math.round(30 - 2.5 * (n - 3) ** 2), [flag], 1, (3 - n) * 4);
        }),
      ]),
    ),
    at(1400, 180, balloon('#ffc53d'), 0.95, -12),
    at(1560, 210, balloon('#8fd8f0'), 0.9, 10),
    at(1486, 140, balloon('#ff8fa3'), 1.15, 2),
  ],
  coffee: () => [
    '#fae4c3',
    '#f2cda2',
    repeat(20, (n) => box(n * 80, 0, 40, 400, '#ffffff24')),
    ...[ring(620, 300, 70, '#ecc79a', 8), ring(680, 250, 70, '#efcda3', 4)],
    ...[circle(1456, 158, 150, '#e9bd8c'), circle(1460, 150, 150, '#9fd6cf'), ring(1460, 150, 122, '#b9e4de', 5)],
    at(
      1460,
      150,
      [box(80, -17, 66, 34, '#fffaf0', 17), circle(0, 0, 102, '#fffaf0'), circle(0, 0, 84, '#d09a62')],
      1,
      35,
    ),
    shape('M1460 198c-76-46-44-108 0-72 44-36 76 26 0 72', '#fff0d9'),
    ...[1250, 1216, 1560].map((x, n) =>
      at(
        x,
        [70, 112, 346][n] ?? 0,
        [box(-20, -13, 40, 26, '#d6a370', 13), line('M-16 2q16-8 32-3', '#f2cda2', 3)],
        1,
        n * 55 - 30,
      ),
    ),
  ],
  home: () => [
    '#ffe7b3',
    '#ffc9a8',
    circle(1400, 130, 84, '#fff4d2'),
    ...[at(1180, 70, cloud('#fff1d0'), 0.8), at(560, 90, cloud('#fff1d0'))],
    repeat(11, (n) => at(n * 120 + 30, 400, [shape(`M-58 0v-${50 + ((n * 37) % 60)}l58-44 58 44V0z`, '#ffbd9c')])),
    at(1330, 400, house('#ffb59a', '#fa9d84', 90)),
    at(1562, 400, house('#a9d5cb', '#7fbdb4', 190)),
    at(1446, 400, house('#ff9f86', '#f0866f', 140)),
  ],
  park: () => [
    '#e4f5e4',
    '#f3f6c4',
    circle(1370, 96, 62, '#ffe07a'),
    ...[at(1220, 70, cloud('#ffffff'), 0.7), at(620, 80, cloud('#ffffff'), 0.9)],
    shape('M0 300q260-70 560-10t560-10 480-30v150H0', '#c5e8a2'),
    ...[at(1410, 290, tree('#9ad48f'), 0.7), at(1524, 300, tree('#74c287'), 1.25), at(760, 330, tree('#b2dfa0'), 0.7)],
    shape('M0 350q400-50 800 0t800-50v100H0', '#a8dc8f'),
    scatter(26, 40, (x, y, n) => circle(x, y + 356, 4, oneOf(['#ffffff', '#ffe07a', '#ffc2c2'], n))),
  ],
  seaside: () => [
    '#c5e3fc',
    '#e6f1f8',
    circle(1470, 120, 92, '#ffde85'),
    ...[at(1240, 80, cloud('#f5faff'), 0.7), at(600, 90, cloud('#f5faff'))],
    line('M840 110q14-14 26 2 12-16 26-2M790 150q10-10 19 2 9-12 19-2', '#9cc3e0', 4),
    shape('M0 270q300-30 620 0t560 0 420-14v144H0', '#a8e0e2'),
    at(1500, 262, [
      shape('M0-108V-8h-62z', '#ffffff'),
      shape('M8-88 50-8H8z', '#ff9a76'),
      shape('M-58 0H58L38 22h-78z', '#fff6e4'),
    ]),
    shape('M0 330q240-50 520-10t560-16q240-10 400 96H0', '#84d2d9'),
    shape('M1180 400q200-70 420-56v56', '#fbe9c0'),
  ],
  mountains: () => [
    '#cdeaf0',
    '#fdf0d5',
    circle(1330, 110, 54, '#ffd98a'),
    shape('M0 300 170 190l150 90 220-140 200 140 150-80 170 80 200-110 340 160v70H0', '#c0dbe0'),
    shape('M1170 400 1470 70l130 140v190', '#98bfd0'),
    shape('M1470 70l130 140v190h-70l-80-190z', '#84aec4'),
    shape('M1470 70l70 75-40-10-26 34-28-32-48 12z', '#ffffff'),
    shape('M0 340q300-60 640 0t560-10 400-10v80H0', '#a3d6b0'),
    ...[1470, 1530, 1584, 700, 750].map((x, n) => at(x, 384, fir(n < 3 ? '#68b58c' : '#8cc9a0'), n % 2 ? 1.15 : 0.8)),
  ],
  trip: () => [
    '#9dd2fa',
    '#d9eefc',
    ...[at(1520, 300, cloud('#ffffff'), 1.7), at(1210, 60, cloud('#d2eafd'), 0.8), at(760, 290, cloud('#f0f8ff'), 1.2)],
    ...[at(420, 80, cloud('#cbe7fd')), at(1350, 370, cloud('#f0f8ff'), 1.3)],
    line('M0 250q300-140 560-60t480 0 230 20c90 0 70-100 10-70s20 110 130 50', '#ffffff', 5, '2 16'),
    at(1490, 140, [
      shape('M-100 0 90-64-36 78z', '#ffb02e'),
      shape('M-112-4 90-64-54 24z', '#ffd668'),
      shape('M90-64 36 74-34 36z', '#ffe391'),
    ]),
  ],
  sport: () => [
    '#9be0a8',
    '#86d49c',
    repeat(8, (n) => shape(`M${n * 220} 0h110l-90 400h-110z`, '#ffffff1f')),
    repeat(4, (n) =>
      line(
        `M0 ${300 + n * 34}H1380a${220 + n * 34} ${220 + n * 34} 0 0 0 ${220 + n * 34}-${220 + n * 34}V0`,
        '#c6f0cd',
        5,
      ),
    ),
    at(
      1450,
      140,
      [
        line('M-56-50h-38q0 62 52 68M56-50h38q0 62-52 68', '#ffc53d', 13),
        shape('M-62-72H62V-16C62 24 34 44 10 50v30h-20V50C-34 44-62 24-62-16', '#ffd25e'),
        box(-70, -82, 140, 16, '#ffe391', 8),
        box(-46, 76, 92, 26, '#ffffff', 8),
        at(0, -14, sparkle('#fff6d6'), 1.4),
      ],
      1,
      8,
    ),
    ...[at(1310, 70, sparkle('#ffffff'), 0.8), at(1560, 40, sparkle('#ffffff'), 0.6)],
  ],
  games: () => [
    '#d3c3fb',
    '#e4d8fd',
    repeat(40, (n) =>
      box((n % 10) * 160 + (Math.floor(n / 10) % 2) * 80, Math.floor(n / 10) * 100, 80, 100, '#ffffff30'),
    ),
    at(
      1400,
      130,
      die('#ffffff', '#ff8a75', [
        [-1, -1],
        [1, -1],
        [0, 0],
        [-1, 1],
        [1, 1],
      ]),
      1,
      -16,
    ),
    at(
      1526,
      250,
      die('#ffd25e', '#ffffff', [
        [-1, -1],
        [0, 0],
        [1, 1],
      ]),
      0.86,
      18,
    ),
    ...[at(1546, 70, sparkle('#ffffff'), 1.2), at(1270, 60, sparkle('#ffffff'), 0.7)],
  ],
  film: () => [
    '#171e4d',
    '#35286b',
    ...[shape('M1460 150 0-60v520z', '#ffffff0d'), shape('M1460 150 0 90v220z', '#ffffff0a')],
    line('M1460 270q-160 110-420 90T500 370 0 340', '#43408f', 54),
    line('M1460 270q-160 110-420 90T500 370 0 340', '#302a6c', 20, '14 42'),
    ...[circle(1470, 160, 134, '#c8434f'), ring(1470, 160, 120, '#a83348', 5), circle(1470, 160, 13, '#1f2157')],
    repeat(5, (n) => at(1470, 160, [circle(0, -70, 31, '#1f2157')], 1, n * 72 + 14)),
  ],
  music: () => [
    '#3b1560',
    '#7a1f5e',
    repeat(34, (n) => {
      const height = 40 + ((n * n * 29) % 130);
      return box(n * 42, 414 - height, 26, height, '#ffffff14', 13);
    }),
    circle(1480, 150, 176, '#1c0f2e'),
    repeat(4, (n) => ring(1480, 150, 84 + n * 24, '#3d2a58', 3)),
    shape('M1480 150 1330 60a176 176 0 0 1 60-60zl150 90a176 176 0 0 1-60 60z', '#ffffff14'),
    ...[circle(1480, 150, 60, '#d23c5a'), circle(1480, 150, 9, '#1c0f2e')],
    at(1230, 110, [
      line('M0 0v-56l44-12v56', '#a04bb4', 7),
      circle(-11, 0, 14, '#a04bb4'),
      circle(33, -12, 14, '#a04bb4'),
    ]),
  ],
  circles: () => [
    '#ffe9c7',
    '#ffd9bd',
    ...[circle(520, 400, 170, '#ffd0ad'), circle(720, 400, 170, '#ffe3a190'), circle(120, -20, 130, '#ffdfba')],
    ...[circle(1370, 110, 140, '#ffa585'), circle(1540, 110, 140, '#ffcd57')],
    shape('M1455-1a140 140 0 0 1 0 222 140 140 0 0 1 0-222', '#7fcba4'),
  ],
  ribbons: () => [
    '#c9efe4',
    '#b9e2f2',
    line('M-40 120q240-160 480 0t480-160', '#d6f4ee', 60),
    ...['#ff9f86', '#ffcd57', '#fff6e0', '#7fcfc0'].map((colour, n) => ring(1600, 0, 290 - n * 52, colour, 53)),
    at(1250, 70, sparkle('#ffffff')),
  ],
  night: () => [
    '#12224d',
    '#32408a',
    ...[circle(1470, 140, 132, '#ffffff0b'), circle(1470, 140, 104, '#ffffff0b')],
    scatter(44, 300, (x, y, n) => at(x, y, sparkle('#6470b8'), 0.2 + (n % 4) * 0.14)),
    shape('M1480 62a78 78 0 1 0 62 108 66 66 0 0 1-62-108', '#7463cf'),
    shape('M0 340q300-60 640-10t560-10 400-20v100H0', '#1d2a63'),
  ],
  plain: () => ['#eceae5', '#dddcd8', shape('M0 350q500-70 900-30t700-60v140H0', '#d4d4d1')],
};

/** A cover as an SVG file. With a size, it is cropped to fill that size. */
export function drawCover(cover: CoverName, { width, height } = { width: 1600, height: 400 }): string {
  const [top, bottom, ...parts] = DRAWINGS[cover]();
  const frame = `width="${width}" height="${height}" viewBox="0 0 1600 400" preserveAspectRatio="xMaxYMid slice"`;
  const stops = `<stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${frame} stroke-linecap="round" stroke-linejoin="round">`,
    `<linearGradient id="sky" x2="0" y2="1">${stops}</linearGradient>`,
    box(0, 0, 1600, 400, 'url(#sky)'),
    ...parts,
    '</svg>',
  ].join('');
}
