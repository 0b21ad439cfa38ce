import {
  at,
  birds,
  bothSides,
  bush,
  cloud,
  cycle,
  disc,
  faint,
  floorboards,
  flower,
  land,
  line,
  oval,
  rect,
  repeat,
  scatter,
  scene,
  shape,
  sky,
  stars,
  sun,
  tree,
  tuft,
} from './shapes.ts';

const BRIGHT = ['#f2635c', '#ffcb3d', '#4cb86a', '#4f93f0', '#a67cf0'];
const HOUSE_HEIGHTS = [130, 180, 110, 205, 150, 120, 170];

function street(walls: readonly string[], far: string, panes: readonly string[], pavement: string, road: string) {
  const house = (index: number) => {
    const height = HOUSE_HEIGHTS[index] ?? 0;
    const pane = (place: number) =>
      rect(
        9 + (place % 3) * 18,
        14 - height + Math.floor(place / 3) * 24,
        12,
        15,
        cycle(panes, place * (index + 2) + index),
        2,
      );
    return at(
      index * 69,
      276,
      1,
      rect(0, -height, 66, height, cycle(walls, index)) + faint(0.18, rect(0, -height, 66, 6, '#000')),
      repeat(3 * Math.floor((height - 40) / 24), pane),
      faint(0.5, rect(24, -24, 18, 24, '#24264a')),
    );
  };
  return scene(
    repeat(9, (index) => rect(index * 56 - 10, 96 + ((index * 37) % 70), 50, 190, far)),
    repeat(7, house),
    rect(0, 276, 480, 20, pavement) + rect(0, 296, 480, 64, road) + line('M0 328H480', '#fff3c4', 4, '30 22'),
  );
}

const tower = (x: number, top: number, width: number) =>
  rect(x - width / 2, top, width, 262 - top, '#e6dff0') +
  shape(`M${x - width / 2 - 7} ${top}L${x} ${top - width * 1.2}L${x + width / 2 + 7} ${top}Z`, '#7a5fd0') +
  rect(x - 5, top + 16, 10, 20, '#4b4380', 5);

const windowWith = (x: number, y: number, view: string) =>
  at(
    x,
    y,
    1,
    rect(-6, -6, 112, 112, '#fff', 4),
    view,
    line('M50 0V100M0 50H100', '#fff', 5),
    rect(-12, 102, 124, 8, '#fff', 3),
  );

const books = (x: number, y: number, count: number) =>
  repeat(count, (index) =>
    rect(x + index * 11, y - 24 - (index % 3) * 4, 10, 24 + (index % 3) * 4, cycle(BRIGHT, index), 1),
  );

export const PLACE_SCENES = {
  city: scene(
    sky('#7fcbf7', '#eaf7ff'),
    cloud(70, 50) + cloud(380, 44, 0.8),
    street(['#f08a6c', '#6fa8e6', '#f5c45e', '#9d8be0', '#66c2a0'], '#c3dff2', ['#eefaff'], '#d6d3cc', '#5b6078'),
  ),
  cityAtNight: scene(
    sky('#11143a', '#6a4a9c'),
    stars(40, 130) + sun(84, 50, 22, '#fff3c4'),
    street(
      ['#2c3170', '#3a3f8a', '#242860'],
      '#45408a',
      ['#ffdb70', '#1b1f4b', '#ffdb70', '#ffb45c', '#1b1f4b'],
      '#565a8c',
      '#22254a',
    ),
  ),
  farm: scene(
    sky('#86d0f7', '#f0faff'),
    sun(66, 58, 26) + cloud(220, 62) + cloud(420, 44, 0.7),
    land('M0 200Q110 160 250 200T480 186', '#ecd06c'),
    line('M20 216Q110 184 200 206M0 240Q110 200 230 228', '#d9b64a', 3),
    land('M0 244Q200 222 480 232', '#7cc65a'),
    rect(414, 136, 40, 120, '#c9d0dc') +
      shape('M412 138a22 22 0 0 1 44 0Z', '#7f8aa3') +
      line('M416 172h36M416 210h36', '#aab3c4', 2),
    shape('M276 260V170L298 132 345 112 392 132 414 170V260Z', '#d6483f') +
      line('M270 176 296 130 345 109 394 130 420 176', '#6b3a35', 8),
    rect(315, 196, 60, 64, '#a8332e') +
      line('M315 259V196H375V259L315 196M375 196 315 259', '#fff', 4) +
      disc(345, 158, 14, '#fff') +
      disc(345, 158, 10, '#6b3a35'),
    tree(60, 256, 1.2, '#3f9d4b', '#5cb85f'),
    line('M0 256H250M0 270H250', '#f2e3c4', 4) + repeat(9, (index) => rect(6 + index * 29, 244, 8, 38, '#fffaf0', 3)),
    scatter(13, 300, 352, (x, y, index) => (index % 3 ? tuft(x, y, '#54a341') : flower(x, y, '#fff'))),
  ),
  castle: scene(
    sky('#a7b8fa', '#ffe6ee'),
    cloud(70, 70) + cloud(410, 96, 0.9) + birds(350, 40),
    land('M0 230Q80 180 180 235T480 205', '#a9d8a0'),
    tower(240, 92, 50) + bothSides(tower(194, 140, 30)),
    rect(150, 190, 180, 72, '#cfc6e3') + repeat(9, (index) => rect(154 + index * 20, 180, 12, 12, '#cfc6e3')),
    bothSides(tower(144, 160, 42), rect(184, 208, 10, 18, '#4b4380', 5)),
    shape('M218 262V230a22 22 0 0 1 44 0V262Z', '#8a5530') +
      line('M229 214V260M240 210V260M251 214V260', '#6b4022', 1.5),
    land('M0 276Q240 244 480 276', '#6fc05a'),
    shape('M218 260H262Q276 310 330 360H150Q204 310 218 260Z', '#efd9a7'),
    bothSides(
      tree(44, 292, 1.2, '#f29ac0', '#ffc4dc'),
      bush(124, 274, 0.7, '#3f9d4b'),
      flower(90, 326, '#fff'),
      flower(36, 340, '#fff'),
      tuft(128, 312, '#4b9e41'),
    ),
  ),
  bedroom: scene(
    rect(0, 0, 480, 270, '#cfe6f5') + repeat(12, (index) => rect(index * 40 + 10, 0, 20, 270, '#c4def0')),
    floorboards(270, '#dcab72', '#c4925a') + rect(0, 260, 480, 11, '#fff'),
    windowWith(
      196,
      56,
      rect(0, 0, 100, 100, '#86d0f7') + disc(76, 24, 13, '#ffe066') + shape('M0 100V82Q50 60 100 86V100Z', '#7cc65a'),
    ),
    shape('M176 44H208Q206 110 186 172H176ZM316 44H284Q286 110 306 172H316Z', '#ffb84d') +
      line('M170 44H322', '#8a5530', 5),
    rect(48, 74, 66, 56, '#8a5530', 3) +
      rect(53, 79, 56, 46, '#31377a') +
      shape('M81 86 85 97 97 98 88 105 91 117 81 110 71 117 74 105 65 98 77 97Z', '#ffcb3d'),
    rect(8, 190, 13, 110, '#a8713d', 6) +
      rect(176, 228, 13, 72, '#a8713d', 6) +
      rect(21, 242, 155, 38, '#fff') +
      rect(24, 224, 46, 22, '#fffaf0', 10),
    rect(64, 232, 112, 52, '#7a6fe0', 8) +
      repeat(4, (index) => disc(84 + index * 25, 250 + (index % 2) * 17, 5, '#d6d2ff')),
    rect(366, 130, 98, 162, '#a8713d', 4) + repeat(3, (index) => rect(373, 138 + index * 50, 84, 43, '#7d4c2a')),
    books(377, 181, 6) + books(408, 231, 4) + disc(390, 219, 12, '#f2635c') + rect(380, 252, 70, 29, '#4cb8a8', 3),
    oval(270, 322, 104, 25, '#f2857a') + oval(270, 322, 78, 17, '#ffd9a0') + oval(270, 322, 46, 9, '#f2857a'),
  ),
  classroom: scene(
    rect(0, 0, 480, 270, '#fdf0cf') + rect(0, 208, 480, 62, '#9fd1c0') + floorboards(270, '#d9b485', '#c29a68'),
    line('M0 10Q240 44 480 10', '#8d8672', 1.5),
    repeat(12, (index) =>
      at(20 + index * 40, 27 - (index - 5.5) ** 2 * 0.47, 1, shape('M-12 0H12L0 22Z', cycle(BRIGHT, index))),
    ),
    rect(140, 68, 232, 130, '#b07c47', 5) +
      rect(147, 75, 218, 116, '#2f6651') +
      rect(134, 194, 244, 7, '#8a5c30', 3) +
      rect(320, 189, 18, 5, '#fff', 2),
    line(
      'M168 124 188 90 208 124ZM226 92h32v32h-32ZM276 108a17 17 0 1 0 34 0a17 17 0 1 0-34 0M168 152q14-12 28 0t28 0t28 0M168 172h120',
      '#e9f5ee',
      2.5,
    ),
    windowWith(16, 78, rect(0, 0, 100, 100, '#a5dcf7') + cloud(62, 28, 0.5) + tree(28, 100, 0.6, '#3f9d4b', '#5cb85f')),
    disc(426, 96, 27, '#4349b8') + disc(426, 96, 22, '#fff') + line('M426 80V96L437 102', '#24264a', 3),
    rect(340, 232, 126, 10, '#a8713d', 3) +
      rect(348, 242, 110, 52, '#c48f55') +
      line('M392 260h22', '#7d4c2a', 4) +
      books(414, 232, 4),
    disc(366, 223, 9, '#e5483f') + line('M366 214l3-5', '#3f9d4b', 3),
  ),
  theatre: scene(
    rect(0, 0, 480, 360, '#2a2160') + stars(36, 250) + floorboards(264, '#c98f52', '#a87038'),
    faint(0.14, bothSides(shape('M96 20H116L340 300H150Z', '#fff6c9'))),
    faint(0.4, oval(240, 300, 112, 24, '#fff6c9')),
    bothSides(
      shape('M0 0H116Q104 130 48 200Q74 250 76 296H0Z', '#cf3341'),
      line('M28 20Q30 130 18 198L20 292M58 20Q56 130 30 198L40 292M88 20Q80 130 40 198L58 292', '#a31f33', 4),
      line('M0 204 48 198', '#ffcb3d', 8),
    ),
    repeat(6, (index) => oval(40 + index * 80, 10, 48, 36, '#ffcb3d')) +
      repeat(6, (index) => oval(40 + index * 80, 6, 47, 35, '#b82638')),
    rect(0, 338, 480, 22, '#5c341c') + repeat(10, (index) => sun(24 + index * 48, 349, 5)),
  ),
};
