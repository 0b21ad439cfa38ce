# A house with its door to the south, and a garden fence with a gate.
Dimension: (10, 7)
Wall: (2, 3); south
Wall: (3, 3); south
Wall: (5, 3); south
Wall: (2, 6); north
Wall: (3, 6); north
Wall: (4, 6); north
Wall: (5, 6); north
Wall: (2, 3); west
Wall: (2, 4); west
Wall: (2, 5); west
Wall: (2, 6); west
Wall: (5, 3); east
Wall: (5, 4); east
Wall: (5, 5); east
Wall: (5, 6); east
Wall: (3, 6); east
Wall: (3, 5); east
Wall: (2, 5); south
Wall: (8, 1); east
Wall: (8, 3); east
Wall: (8, 4); east
Wall: (8, 5); east
Wall: (8, 6); east
Wall: (8, 7); east
Beeper: (8, 2); 1
Karel: (3, 4); east
BeeperBag: 0
