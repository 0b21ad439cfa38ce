# The program works for any other size too.
Dimension: (9, 7)
Karel: (1, 1); east
BeeperBag: INFINITY
