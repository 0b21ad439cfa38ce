# The largest world that fits Scratch's stage.
Dimension: (10, 7)
Karel: (1, 1); east
BeeperBag: INFINITY
