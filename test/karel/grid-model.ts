/** Karel on a plain grid, with no pictures: what the framework has to agree with. */

const STEPS = { east: [1, 0], north: [0, 1], west: [-1, 0], south: [0, -1] };
const LEFT_OF = { east: 'north', north: 'west', west: 'south', south: 'east' };
const RIGHT_OF = { east: 'south', north: 'east', west: 'north', south: 'west' };

export const FAULTS = {
  wall: 'Karel cannot move: there is a wall in the way.',
  noBeeper: 'Karel cannot pick up a beeper: there is none on this corner.',
  emptyBag: 'Karel cannot put down a beeper: the bag is empty.',
  fullCorner: 'Karel cannot put down a beeper: a corner holds 9999 at most.',
};

export class GridModel {
  isOn = true;
  fault = '';

  constructor(world) {
    this.start = world;
    this.robot = { ...world.robot };
    this.piles = new Map(world.beepers.map(({ avenue, street, count }) => [`${avenue},${street}`, count]));
    this.walls = new Set(world.walls.map(({ avenue, street, side }) => `${avenue},${street},${side}`));
  }

  get here() {
    return this.piles.get(`${this.robot.avenue},${this.robot.street}`) ?? 0;
  }

  get world() {
    const beepers = [...this.piles]
      .map(([key, count]) => ({ avenue: Number(key.split(',')[0]), street: Number(key.split(',')[1]), count }))
      .filter(({ count }) => count > 0)
      .sort((one, other) => one.avenue - other.avenue || one.street - other.street);
    return { ...this.start, robot: this.robot, beepers };
  }

  isBlocked(way) {
    const { avenue, street } = this.robot;
    const [toAvenue, toStreet] = [avenue + STEPS[way][0], street + STEPS[way][1]];
    if (toAvenue < 1 || toAvenue > this.start.avenues || toStreet < 1 || toStreet > this.start.streets) return true;
    const side = toStreet === street ? 'east' : 'north';
    return this.walls.has(`${Math.min(avenue, toAvenue)},${Math.min(street, toStreet)},${side}`);
  }

  /** The 18 conditions, by the words on their blocks. */
  conditions() {
    const { facing, bag } = this.robot;
    const answers = {};
    const pair = (yes, no, holds) => Object.assign(answers, { [yes]: holds, [no]: !holds });
    for (const [side, way] of Object.entries({ front: facing, left: LEFT_OF[facing], right: RIGHT_OF[facing] })) {
      pair(`${side} is blocked`, `${side} is clear`, this.isBlocked(way));
    }
    for (const way of Object.keys(STEPS)) pair(`facing ${way}`, `not facing ${way}`, facing === way);
    pair('next to a beeper', 'not next to a beeper', this.here > 0);
    return pair('any beepers in bag', 'no beepers in bag', bag !== 0);
  }

  obey(instruction) {
    const { robot } = this;
    if (instruction === 'turn off') this.isOn = false;
    else if (instruction === 'turn left') robot.facing = LEFT_OF[robot.facing];
    else if (instruction === 'pick beeper') this.shift(-1, this.here === 0 && FAULTS.noBeeper);
    else if (instruction === 'put beeper') {
      this.shift(1, (robot.bag === 0 && FAULTS.emptyBag) || (this.here === 9999 && FAULTS.fullCorner));
    } else if (this.isBlocked(robot.facing)) this.shutOff(FAULTS.wall);
    else {
      robot.avenue += STEPS[robot.facing][0];
      robot.street += STEPS[robot.facing][1];
    }
  }

  shift(change, fault) {
    if (fault) return this.shutOff(fault);
    this.piles.set(`${this.robot.avenue},${this.robot.street}`, this.here + change);
    if (this.robot.bag !== 'infinite') this.robot.bag -= change;
  }

  shutOff(fault) {
    this.isOn = false;
    this.fault = fault;
  }
}
