import {
  at,
  birds,
  bush,
  cloud,
  cycle,
  disc,
  faint,
  fir,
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

const palm = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    shape('M-9 0Q-6-80 20-140L30-137Q8-80 10 0Z', '#a8713d'),
    shape('M25-140Q-20-165-48-118Q-12-140 25-140Q62-168 98-126Q62-142 25-140Z', '#2f8f46'),
    shape('M25-140Q5-190-34-176Q2-164 25-140Q42-192 82-180Q48-164 25-140Z', '#46b257'),
    shape('M25-140Q-14-132-14-92Q6-120 25-140Q66-134 68-94Q48-122 25-140Z', '#46b257'),
    disc(19, -133, 7, '#6b4226') + disc(32, -132, 7, '#7d4c2a'),
  );

const cactus = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    oval(4, 6, 28, 5, '#d9944a'),
    line('M0 0V-84M0-30H-14q-9 0-9-9V-58M0-42H14q9 0 9-9V-68', '#3f9d5b', 15),
    line('M-1-6V-82', '#66bd77', 3),
  );

const toadstool = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    rect(-4, -12, 8, 13, '#fff3dc', 3),
    shape('M-14-10a14 13 0 0 1 28 0Z', '#e5483f'),
    disc(-5, -15, 2.4, '#fff'),
    disc(5, -17, 2, '#fff'),
  );

const snowyFir = (x: number, y: number, scale: number) =>
  fir(x, y, scale, '#2c7566') +
  at(
    x,
    y,
    scale,
    shape('M0-85 13-62 5-65 0-60-5-65-13-62ZM-17-44 0-40 17-44 22-35H-22ZM-24-20 0-16 24-20 30-11H-30Z', '#fff'),
  );

const crater = (x: number, y: number, radius: number) =>
  oval(x, y, radius, radius * 0.3, '#dfe0ee') + oval(x, y + 1, radius * 0.82, radius * 0.21, '#8f91ad');

const crystal = (x: number, y: number, scale: number, fill: string, light: string) =>
  at(
    x,
    y,
    scale,
    faint(0.14, disc(0, -20, 44, light)),
    shape('M-6 0-26-22-26-36-13-31 0-10 15-28 28-31 26-18 8 0Z', fill),
    shape('M-8 0-10-40 0-54 10-40 8 0Z', light),
    shape('M0 0V-54L10-40 8 0Z', fill),
  );

export const NATURE_SCENES = {
  forest: scene(
    sky('#bfeadf', '#f3fad6'),
    scatter(13, 236, 256, (x, y, index) => fir(x, y, 1.5 + (index % 3) * 0.3, '#9ed3b2', '#9ed3b2')),
    land('M0 240Q120 222 250 242T480 234', '#8fcb86'),
    [60, 140, 350, 430].map((x, index) => fir(x, 272, 1.7 + (index % 2) * -0.3, '#4ea371')).join(''),
    land('M0 272Q140 256 260 270T480 266', '#62b455'),
    shape('M232 268Q275 290 215 312T160 360H320Q280 335 300 310T256 269Z', '#e6cd94'),
    tree(24, 318, 2.5, '#2f8548', '#44a05b'),
    tree(462, 322, 2.7, '#2f8548', '#44a05b'),
    scatter(9, 300, 352, (x, y) => (x > 160 && x < 325 ? '' : tuft(x, y, '#3b8c3f'))),
    toadstool(92, 332, 1.3) + toadstool(118, 338, 0.8) + toadstool(384, 326, 1),
  ),
  beach: scene(
    sky('#6cc8f5', '#e6f7ff'),
    sun(400, 62, 28) + cloud(250, 70) + cloud(330, 125, 0.6) + birds(170, 120),
    rect(0, 180, 480, 180, '#2aa5d6'),
    land('M0 215Q120 205 240 216T480 212', '#4cc6df'),
    scatter(8, 188, 232, (x, y) => line(`M${x} ${y}h20`, '#b9eef7', 2)),
    at(372, 182, 1, shape('M-18 0H18L12 7H-12Z', '#e5483f'), shape('M1-3V-38L19-3ZM-2-3V-28L-15-3Z', '#fff')),
    land('M0 248Q70 232 150 250T320 252T480 244', '#f2fdff'),
    land('M0 258Q80 246 160 260T330 263T480 255', '#f8dfa0'),
    scatter(22, 280, 354, (x, y) => disc(x, y, 1.5, '#e0bb70')),
    oval(58, 302, 42, 7, '#ebcb82') + palm(44, 302, 1.25),
    at(420, 325, 1, shape('M0-15 4-5 15-4 7 3 9 14 0 8-9 14-7 3-15-4-4-5Z', '#f2795c')),
  ),
  desert: scene(
    sky('#ff9f6b', '#ffefb8'),
    sun(250, 165, 44, '#fff6d6'),
    shape(
      'M0 250V170H44L58 140H118L130 190 160 200 176 250ZM310 250 330 186H352L362 132H400L410 176H446L480 215V250Z',
      '#d97652',
    ),
    shape('M100 140H118L130 190 160 200 176 250H112ZM386 132H400L410 176H446L480 215V250H398Z', '#bf5f45'),
    land('M0 240Q130 215 260 243T480 232', '#f0b061'),
    land('M0 292Q140 250 280 284T480 276', '#f7c977'),
    cactus(62, 312, 1.3) + cactus(418, 286, 0.8) + birds(150, 70),
    scatter(8, 318, 352, (x, y, index) => oval(x, y, 4 + (index % 3) * 2, 3, '#d9a057')),
  ),
  snow: scene(
    sky('#8fbdf0', '#eef6ff'),
    shape('M0 250V200L90 110 170 200 270 90 370 195 420 150 480 205V250Z', '#a5b9de'),
    shape('M90 110 126 150 102 142 88 158 74 142 52 148ZM270 90 318 140 290 132 272 152 254 132 222 143Z', '#fff'),
    land('M0 235Q110 205 240 240T480 222', '#e1edfb'),
    snowyFir(120, 250, 0.7) + snowyFir(372, 256, 0.8),
    land('M0 280Q150 250 280 275T480 268', '#fff'),
    oval(250, 322, 112, 21, '#bfe3f7') + line('M200 324l22-10M222 328l28-13M290 326l16-8', '#fff', 2.5),
    snowyFir(44, 305, 1.6) + snowyFir(440, 310, 1.8),
    scatter(46, 6, 270, (x, y, index) => disc(x, y, 1.5 + (index % 3) * 0.7, '#fff')),
  ),
  mountains: scene(
    sky('#74c3f5', '#e9f7ff'),
    cloud(80, 60) + cloud(400, 48, 0.8),
    shape('M0 240V190L96 104 170 170 262 56 372 172 420 128 480 180V240Z', '#8494c4'),
    shape('M262 56 372 172 340 240H280L290 170 258 120ZM96 104 170 170 150 240H110L116 170Z', '#6c7bb0'),
    shape('M262 56 308 104 284 98 268 120 250 100 224 103ZM96 104 126 131 106 128 94 142 84 128 66 131Z', '#fff'),
    land('M0 218Q90 196 200 226T480 208', '#78bd6e'),
    scatter(12, 232, 242, (x, y, index) => fir(x, y, 0.4 + (index % 2) * 0.1, '#33805a')),
    rect(0, 244, 480, 116, '#58b7e3'),
    scatter(9, 254, 292, (x, y) => line(`M${x} ${y}h26`, '#b9e6f7', 2)),
    land('M0 284Q110 284 210 308T480 296', '#62b84f'),
    fir(36, 318, 1.5, '#27714c'),
    scatter(10, 326, 352, (x, y, index) => flower(x, y, cycle(['#fff', '#f59ac2', '#b79af5'], index))),
  ),
  jungle: scene(
    sky('#2f9479', '#c6eb9c'),
    repeat(7, (index) => rect(20 + index * 70, 0, 14 + (index % 3) * 6, 290, '#62b183')),
    shape('M200 270 214 96H322L342 270Z', '#6f8a7c') + rect(242, 96, 50, 180, '#a5e5f2'),
    line('M252 110v60m0 22v50M268 100v30m0 22v84M283 120v70m0 20v40', '#fff', 2.5),
    bush(222, 104, 0.9, '#3c9a55') + bush(314, 104, 0.9, '#3c9a55'),
    scatter(9, 268, 280, (x, y) => (x > 215 && x < 320 ? '' : bush(x, y, 1.6, '#3c9a55'))),
    land('M0 272Q240 258 480 272', '#5aad48'),
    oval(267, 276, 84, 15, '#62c9e3') + repeat(5, (index) => disc(243 + index * 12, 268 + (index % 2) * 2, 8, '#fff')),
    shape('M0 0H44Q30 180 58 318H0ZM480 0H442Q456 190 426 322H480Z', '#6b4527'),
    line('M40 20Q110 150 190 20M330 10Q390 130 446 50M120 0q-10 70 6 150M392 0q12 100-4 176', '#27713d', 4),
    repeat(10, (index) => disc(index * 54, (index % 2) * 10, 42, cycle(['#1f6b3f', '#2b824a'], index))),
    bush(24, 360, 2, '#1f6b3f') +
      bush(456, 360, 2.2, '#1f6b3f') +
      flower(40, 322, '#ff6b8a') +
      flower(440, 318, '#ff8a3d'),
  ),
  cave: scene(
    sky('#261e4a', '#4b3a80'),
    shape(
      'M0 0H480V90L440 150 420 80 370 110 330 60 290 120 260 64 200 96 160 56 110 140 80 76 40 120 0 80Z',
      '#372b66',
    ),
    land('M0 250 40 190 70 256 130 236 160 200 190 258 300 246 340 186 372 254 430 226 480 250', '#3d3070'),
    shape(
      'M0 0H480V200L452 56 420 36 396 100 374 34 300 24 280 66 262 22 170 30 146 88 124 32 64 44 30 110 0 230Z',
      '#1a1436',
    ),
    land('M0 296Q120 282 240 296T480 290', '#665299'),
    oval(270, 328, 78, 13, '#49c3d6') + line('M230 327h34m14 4h24', '#b8f3fa', 2),
    crystal(60, 312, 1.5, '#d65fc4', '#f7a8ea') +
      crystal(420, 310, 1.3, '#2fb4d1', '#9cecf7') +
      crystal(150, 298, 0.6, '#2fb4d1', '#9cecf7'),
  ),
  moon: scene(
    sky('#0c0e2e', '#262b66'),
    stars(70, 240),
    sun(376, 84, 38, '#4a9ff0'),
    shape('M352 62q14-14 26-8l-4 14-12 8 4 12-14-4q-6-10 0-22ZM384 82q14-8 24 4q-2 18-18 28q2-14-8-20Z', '#62c462'),
    land('M0 250 50 222 96 240 150 212 220 246 320 232 380 246 430 220 480 240', '#7e809f'),
    land('M0 272Q240 240 480 272', '#b9bbd1'),
    crater(90, 306, 46) + crater(360, 322, 58) + crater(250, 282, 24) + crater(196, 340, 22) + crater(430, 284, 17),
  ),
  clouds: scene(
    sky('#58b4f5', '#dff2ff'),
    ['#f2635c', '#ffa34d', '#ffe066', '#6fd06b', '#59a8f0', '#9a7ff0']
      .map((colour, index) =>
        line(
          `M${70 + index * 11} 345a${170 - index * 11} ${225 - index * 11} 0 0 1 ${340 - index * 22} 0`,
          colour,
          11.5,
        ),
      )
      .join(''),
    sun(60, 56, 26) + cloud(400, 70, 1.1) + cloud(220, 52, 0.6) + cloud(40, 180, 0.7) + birds(410, 160),
    repeat(6, (index) => cloud(index * 96, 322 + (index % 2) * 10, 1.9, '#e3f0fd')),
    repeat(6, (index) => cloud(30 + index * 90, 356 + (index % 2) * 6, 1.8)),
  ),
};
