import { signal } from '@preact/signals';
import { beyondScratch } from '../../blocks/portability.ts';
import { defineMessages } from '../i18n/messages.ts';
import type { Project } from '../project/model.ts';
import { projectFiles, saveProject } from '../project/save.ts';
import type { Stage } from '../stage/stage.ts';
import { download } from './files/transfer.ts';
import { LivePoses } from './live-poses.ts';
import type { Loaded } from './loading.ts';
import type { Session } from './session.ts';
import { thumbnail } from './stage-pane/pictures.ts';
import { Autosave } from './storage/autosave.ts';
import { toast } from './ui/toast.tsx';

const text = defineMessages('desk', {
  becameCopy: 'This project was changed in another tab. Both are safe: here you are now working on “{name}”.',
  beyondScratch: 'Saved. This project works in Thaler, but Scratch cannot run it properly. {reasons}',
});

export type Tab = 'code' | 'costumes' | 'sounds' | 'exercise';

/** Everything around an open project that is not the document: its name, its storage, and how the editor is arranged. */
export class Desk {
  readonly session: Session;
  readonly stage: Stage;
  readonly poses: LivePoses;
  readonly autosave: Autosave;
  /** An author is trying an exercise as a pupil, so nothing is stored. */
  readonly isTry: boolean;
  readonly name;
  /** Set once the project has a place in this device's storage. */
  readonly storedId;
  readonly tab = signal<Tab>('code');
  readonly smallStage = signal(false);
  readonly fullScreen = signal(false);
  private readonly toldBeyondScratch = new Set<string>();
  private downloaded: Project | undefined;

  constructor(session: Session, stage: Stage, { name, card }: Loaded, isTry = false) {
    this.isTry = isTry;
    this.session = session;
    this.stage = stage;
    this.poses = new LivePoses(session);
    this.name = signal(name);
    this.storedId = signal(card?.id);
    this.autosave = new Autosave(
      {
        isThrowaway: isTry,
        name: () => this.name.value,
        files: () => projectFiles(session.snapshot()),
        picture: () => thumbnail(session.runtime),
        storedAs: (id) => (this.storedId.value = id),
        becameCopy: (copyName) => {
          this.name.value = copyName;
          toast(text('becameCopy', { name: copyName }), { kind: 'problem' });
        },
      },
      card,
    );
  }

  /** Whether there are edits that are neither on this device's shelf nor in a file. */
  get wouldLoseWork(): boolean {
    return this.autosave.hasUnsavedWork && this.downloaded !== this.session.project.value;
  }

  /** Whether it has been saved to a file since the last edit. */
  get isInFile(): boolean {
    return this.downloaded === this.session.project.peek();
  }

  rename(wanted: string): void {
    const name = wanted.trim();
    if (name === '' || name === this.name.value) return;
    this.name.value = name;
    this.autosave.touch();
  }

  /** Gives the user the project as a file of that name. */
  download(name: string): Project {
    const project = this.session.snapshot();
    download(saveProject(project), name, 'sb3');
    this.downloaded = this.session.project.value;
    return project;
  }

  saveToFile(): void {
    const project = this.download(this.name.value);
    const news = beyondScratch(project).filter((reason) => !this.toldBeyondScratch.has(reason));
    for (const reason of news) this.toldBeyondScratch.add(reason);
    if (news.length > 0) toast(text('beyondScratch', { reasons: news.join(' ') }), { kind: 'problem' });
  }
}
