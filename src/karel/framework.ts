import { defineMessages } from '../i18n/messages.ts';
import { bitmapExtent } from '../pixels/bitmap.ts';
import { makeAsset } from '../project/ids.ts';
import type { Asset, Project, StageSize, Value } from '../project/model.ts';
import { worldPicture } from './drawing.ts';
import { DIRECTIONS, pointOf, stageFor } from './geometry.ts';
import { makeWorld, type Robot, type World } from './world.ts';

/** Puts worlds into the project `projects/karel`, or into one that was made from it. */

const text = defineMessages('karel', { backdrop: 'world' });

/** The sprite with the pupil's scripts, and the one that is seen. */
export const KAREL = 'Karel';
export const CHECKER = 'Checker';

/** The framework's variables that the outside sets or reads. */
export const VARIABLES = {
  startAvenue: 'start avenue',
  startStreet: 'start street',
  startFacing: 'start direction',
  startBag: 'start bag',
  speed: 'speed',
  bag: 'bag',
  beepersHere: 'beepers here',
  power: 'power',
  fault: 'fault',
  checkedAt: 'checked at',
} as const;

/** At this speed there are no pauses, and turbo mode is on. */
export const TOP_SPEED = 10;

const hasSprite = ({ sprites }: Project, name: string) => sprites.some((sprite) => sprite.name === name);
const hasVariable = ({ stage }: Project, name: string) => stage.variables.some((variable) => variable.name === name);

export const isKarelProject = (project: Project): boolean =>
  hasSprite(project, KAREL) && hasSprite(project, CHECKER) && hasVariable(project, VARIABLES.startAvenue);

export const isWorldMaker = (project: Project): boolean =>
  hasSprite(project, 'Wall') && hasSprite(project, 'Beeper') && hasVariable(project, 'from-x');

function withValues(project: Project, values: Readonly<Record<string, Value>>): Project {
  const variables = project.stage.variables.map((variable) =>
    Object.hasOwn(values, variable.name) ? { ...variable, value: values[variable.name] as Value } : variable,
  );
  return { ...project, stage: { ...project.stage, variables } };
}

export const withSpeed = (project: Project, speed: number): Project =>
  withValues(project, { [VARIABLES.speed]: speed });

/** Sets where the green flag puts Karel, and puts it there already. */
export function withStart(project: Project, robot: Robot): Project {
  const pose = { ...pointOf(project.stageSize, robot), direction: DIRECTIONS[robot.facing], currentCostume: 0 };
  const sprites = project.sprites.map((sprite) =>
    sprite.name === KAREL || sprite.name === CHECKER ? { ...sprite, ...pose } : sprite,
  );
  return withValues(
    { ...project, sprites },
    {
      [VARIABLES.startAvenue]: robot.avenue,
      [VARIABLES.startStreet]: robot.street,
      [VARIABLES.startFacing]: robot.facing,
      [VARIABLES.startBag]: robot.bag,
      [VARIABLES.bag]: robot.bag,
      [VARIABLES.power]: 'on',
      [VARIABLES.fault]: '',
      // What the Checker last sensed no longer holds.
      [VARIABLES.checkedAt]: 0,
    },
  );
}

function withBackdrop(project: Project, asset: Asset, stageSize: StageSize): Project {
  const centre = { rotationCenterX: stageSize.width / 2, rotationCenterY: stageSize.height / 2 };
  const costumes = [{ name: text('backdrop'), asset, bitmapResolution: 1, ...centre }];
  return { ...project, stageSize, stage: { ...project.stage, costumes, currentCostume: 0 } };
}

/** The world replaces all backdrops, and the stage grows to hold it. Scripts stay as they are. */
export function withWorld(project: Project, world: World): Project {
  const { robot } = world;
  const picture = makeAsset(new TextEncoder().encode(worldPicture(world)), 'svg');
  const here = world.beepers.find(({ avenue, street }) => avenue === robot.avenue && street === robot.street);
  const placed = withStart(withBackdrop(project, picture, stageFor(world)), robot);
  return withValues(placed, { [VARIABLES.beepersHere]: here?.count ?? 0 });
}

/** A PNG of a stage becomes the world. A picture has no robot, so Karel starts at (1, 1) with a full bag. */
export function withPicture(project: Project, png: Uint8Array): Project {
  const { robot } = makeWorld({ avenues: 1, streets: 1, robot: { bag: 'infinite' } });
  return withStart(withBackdrop(project, makeAsset(png, 'png'), bitmapExtent(png)), robot);
}
