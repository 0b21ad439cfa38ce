# The beeper marks the finish.
Dimension: (10, 7)
Wall: (2, 1); east
Wall: (4, 1); east
Wall: (4, 2); east
Wall: (4, 3); east
Wall: (5, 1); east
Wall: (5, 2); east
Wall: (7, 1); east
Wall: (7, 2); east
Wall: (7, 3); east
Wall: (7, 4); east
Wall: (7, 5); east
Wall: (9, 1); east
Wall: (9, 2); east
Beeper: (10, 1); 1
Karel: (1, 1); east
BeeperBag: 0
