import * as v from 'valibot';
import type { Project, StageSize, Target } from '../project/model.ts';
import { isScratchSize, isStageSide } from '../project/stage-size.ts';
import { FRAMES_PER_SECOND } from './clock.ts';
import { MAX_CLONES, MAX_LIST_LENGTH } from './limits.ts';

/** What a TurboWarp settings comment can change. */
export interface Rules {
  /** Of the live clock. */
  readonly framesPerSecond: number;
  readonly turbo: boolean;
  /** Sprites stay on the stage, and within Scratch's smallest and largest size. */
  readonly fencing: boolean;
  /** Pen size and pitch have Scratch's ranges, the mouse has whole coordinates, and sound settings take a frame. */
  readonly smallLimits: boolean;
  readonly maxClones: number;
  readonly maxListLength: number;
  readonly stageSize?: StageSize;
}

export const SCRATCH_RULES: Rules = {
  framesPerSecond: FRAMES_PER_SECOND,
  turbo: false,
  fencing: true,
  smallLimits: true,
  maxClones: MAX_CLONES,
  maxListLength: MAX_LIST_LENGTH,
};

const MARK = '// _twconfig_';
const MOST_FRAMES_PER_SECOND = 250;
/** A frame rate of 0 asks for the screen's own. */
const SCREEN_FRAMES_PER_SECOND = 60;
/** In place of no limit at all, so that a runaway script does not take the page and its unsaved work with it. */
const MOST_CLONES = 20_000;
const LONGEST_LIST = 20_000_000;

const amount = (usual: number) => v.fallback(v.pipe(v.number(), v.minValue(0)), usual);
const flag = (usual: boolean) => v.fallback(v.boolean(), usual);
const side = (usual: number) => v.fallback(v.pipe(v.number(), v.check(isStageSide)), usual);

const Settings = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    framerate: amount(FRAMES_PER_SECOND),
    turbo: flag(false),
    width: side(480),
    height: side(360),
    runtimeOptions: v.optional(
      v.object({ maxClones: amount(MAX_CLONES), miscLimits: flag(true), fencing: flag(true) }),
    ),
  }),
);

export const settingsLineOf = ({ comments }: Target): string | undefined =>
  comments.flatMap(({ text }) => text.split('\n')).find((line) => line.trimEnd().endsWith(MARK));

/** The rules of live play. An exercise keeps to Scratch's, by which it is checked; so does an unreadable comment. */
export function liveRules(project: Project): Rules {
  const line = project.exercise ? undefined : settingsLineOf(project.stage);
  if (line === undefined) return SCRATCH_RULES;
  // TurboWarp writes a bare `Infinity`, which is no JSON.
  const read = v.safeParse(Settings, line.slice(0, line.lastIndexOf(MARK)).replaceAll('Infinity', '1e308'));
  if (!read.success) return SCRATCH_RULES;
  const { framerate, turbo, width, height, runtimeOptions } = read.output;
  return {
    framesPerSecond: Math.min(framerate || SCREEN_FRAMES_PER_SECOND, MOST_FRAMES_PER_SECOND),
    turbo,
    fencing: runtimeOptions?.fencing ?? true,
    smallLimits: runtimeOptions?.miscLimits ?? true,
    maxClones: Math.min(runtimeOptions?.maxClones ?? MAX_CLONES, MOST_CLONES),
    maxListLength: LONGEST_LIST,
    stageSize: { width, height },
  };
}

/** A size that was chosen in Thaler goes before the comment's. */
export const stageSizeUnder = (rules: Rules, { stageSize }: Project): StageSize =>
  isScratchSize(stageSize) ? (rules.stageSize ?? stageSize) : stageSize;

export const liveStageSize = (project: Project): StageSize => stageSizeUnder(liveRules(project), project);
