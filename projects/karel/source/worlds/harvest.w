# Four rows, with a few gaps and a few large piles.
Dimension: (10, 7)
Beeper: (3, 2); 1
Beeper: (4, 2); 1
Beeper: (5, 2); 1
Beeper: (6, 2); 2
Beeper: (7, 2); 3
Beeper: (8, 2); 1
Beeper: (3, 3); 1
Beeper: (4, 3); 1
Beeper: (6, 3); 2
Beeper: (7, 3); 4
Beeper: (8, 3); 1
Beeper: (4, 4); 1
Beeper: (5, 4); 4
Beeper: (6, 4); 4
Beeper: (7, 4); 2
Beeper: (8, 4); 1
Beeper: (3, 5); 1
Beeper: (4, 5); 1
Beeper: (5, 5); 1
Beeper: (6, 5); 12
Beeper: (7, 5); 1
Karel: (2, 2); east
BeeperBag: 0
