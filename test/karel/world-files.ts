/** One world in each format. */
export const WORLD_FILES = {
  python: `Dimension: (7, 5)
Wall: (3, 2); west
Wall: (2, 2); east
Wall: (4, 1); north
Wall: (5, 2); south
Wall: (7, 1); east
Wall: (9, 9); south
Beeper: (6, 3); 10
Beeper: (6, 3); 2
Beeper: (1, 1); 0
Karel: (3, 4); west
BeeperBag: INFINITY`,
  java: `BeeperBag: INFINITE
Karel: (3, 4) west
Beeper: (6, 3) 12
Wall: (3, 2) west
Wall: (4, 2) south
Wall: (5, 2) south
Dimension: (7, 5)`,
  kwld: `KarelWorld
streets 5
avenues 7
robot 4 3 West -1
beepers 3 6 12
eastwestwalls 1 4 5
northsouthwalls 2 2 2`,
  reeborg: `{
"cols": 7, "rows": 5,
"robots": [{"x": 3, "y": 4, "_orientation": 2, "objects": {"token": "infinite"}}],
"walls": {"2,2": ["east"], "4,1": ["north"], "5,1": ["north"], "7,5": ["east", "north"]},
"objects": {"6,3": {"carrot": 10, "star": "2"}}
}`,
};
