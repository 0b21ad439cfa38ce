import type { Monitor } from './model.ts';

/** Stage units that a new monitor keeps from the edge and from the others. */
const GAP = 5;
const ROW_HEIGHT = { default: 22, large: 22, slider: 42, list: 200 };
const COLUMN_WIDTH = 110;

type Watched = Pick<Monitor, 'id' | 'opcode' | 'params' | 'targetId'>;

/** The first place, down the left side and then further right, that no shown monitor begins near. */
function freePlace(others: readonly Monitor[], height: number, stageHeight: number): { x: number; y: number } {
  const shown = others.filter(({ visible }) => visible).sort((a, b) => a.y - b.y);
  for (let x = GAP; ; x += COLUMN_WIDTH + GAP) {
    let y = GAP;
    for (const other of shown.filter((each) => Math.abs(each.x - x) < COLUMN_WIDTH)) {
      if (y + height > other.y) y = Math.max(y, other.y + (other.height || ROW_HEIGHT[other.mode]) + GAP);
    }
    if (y === GAP || y + height <= stageHeight) return { x, y };
  }
}

/** Shows or hides a monitor, and makes it when it is first shown. */
export function withMonitorShown(
  monitors: readonly Monitor[],
  watched: Watched,
  visible: boolean,
  stageHeight: number,
): readonly Monitor[] {
  const known = monitors.find(({ id, targetId }) => id === watched.id && targetId === watched.targetId);
  if (known)
    return known.visible === visible ? monitors : monitors.with(monitors.indexOf(known), { ...known, visible });
  if (!visible) return monitors;
  const mode = watched.opcode === 'data_listcontents' ? 'list' : 'default';
  const place = freePlace(monitors, ROW_HEIGHT[mode], stageHeight);
  const usual = { width: 0, height: 0, sliderMin: 0, sliderMax: 100, isDiscrete: true };
  return [...monitors, { ...watched, ...place, ...usual, mode, visible }];
}
