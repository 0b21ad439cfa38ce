# Five steps up to a landing.
Dimension: (10, 7)
Wall: (2, 1); east
Wall: (3, 2); east
Wall: (4, 3); east
Wall: (5, 4); east
Wall: (6, 5); east
Wall: (3, 1); north
Wall: (4, 2); north
Wall: (5, 3); north
Wall: (6, 4); north
Wall: (7, 5); north
Wall: (8, 5); north
Wall: (9, 5); north
Wall: (10, 5); north
Beeper: (3, 2); 1
Beeper: (4, 3); 1
Beeper: (5, 4); 1
Beeper: (6, 5); 1
Beeper: (7, 6); 1
Karel: (1, 1); east
BeeperBag: 0
