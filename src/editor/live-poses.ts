import { computed, signal } from '@preact/signals';
import type { Pose } from '../project/model.ts';
import type { Session } from './session.ts';

/** Often enough to read, and seldom enough to leave a weak laptop's time to the game. */
const REFRESH_MS = 100;

export type ShownPose = Pick<Pose, 'x' | 'y' | 'direction' | 'size' | 'visible' | 'rotationStyle' | 'currentCostume'>;

/** What running scripts change without an edit, as signals for the panels. */
export class LivePoses {
  readonly selected;
  readonly selectedCostume;
  readonly backdrop;
  readonly running;
  private readonly pulse = signal(0);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ runtime, project, target }: Session) {
    const live = <T>(read: () => T) =>
      computed(() => {
        void [this.pulse.value, project.value];
        return read();
      });
    this.selected = live((): ShownPose => {
      const sprite = runtime.troupe.roles.get(target.value.id)?.original ?? target.value;
      const { x, y, direction, size, visible, rotationStyle, currentCostume } = sprite;
      return { x, y, direction, size, visible, rotationStyle, currentCostume };
    });
    this.selectedCostume = computed(() => this.selected.value.currentCostume);
    this.backdrop = live(() => runtime.stage.currentCostume);
    this.running = live(() => runtime.isRunning);
  }

  /** Called after every frame. */
  refreshSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.pulse.value++;
    }, REFRESH_MS);
  }
}
