import { Runtime } from '../engine/runtime.ts';
import { defineMessages } from '../i18n/messages.ts';
import { Skins } from '../pixels/skins.ts';
import { newId } from '../project/ids.ts';
import { browserResources } from '../stage/resources.ts';
import { Stage } from '../stage/stage.ts';
import { Desk } from './desk.ts';
import { wireDesk } from './desk-wiring.ts';
import { Editor } from './editor.tsx';
import { takeFiles } from './files/dropping.ts';
import { keysAreTaken, operatesFocusedControl } from './keyboard.ts';
import { load } from './loading.ts';
import type { Navigation, Origin, Screen } from './origin.ts';
import { refuseMissingPart } from './problems.ts';
import { Session } from './session.ts';
import { Dialog, inform, openDialog } from './ui/dialog.tsx';
import { common } from './ui/text.ts';
import { toast } from './ui/toast.tsx';
import { workspaceHasKeys } from './workspace/busy.ts';

const text = defineMessages('screen', {
  noticesTitle: 'About this project',
  noticesMessage: 'The project is open, but there is something you should know:',
  noticesCount: 'There are {count} things to know about this project.',
  details: 'Show me',
  unsavedTitle: 'Your work is not saved',
  unsavedMessage: 'Thaler could not keep “{name}” on this device. Save it as a file, or it will be lost.',
  saveFile: 'Save a file',
  discard: 'Throw it away',
});

async function askAboutUnsavedWork(desk: Desk): Promise<boolean> {
  const answer = await openDialog<'save' | 'discard'>((close) => (
    <Dialog
      title={text('unsavedTitle')}
      onClose={() => close()}
      onSubmit={() => close('save')}
      actions={
        <>
          <button type="button" class="button" onClick={() => close()}>
            {common('cancel')}
          </button>
          <button type="button" class="button" onClick={() => close('discard')}>
            {text('discard')}
          </button>
          <button type="submit" class="button primary">
            {text('saveFile')}
          </button>
        </>
      }
    >
      <p>{text('unsavedMessage', { name: desk.name.value })}</p>
    </Dialog>
  ));
  if (answer === 'save') desk.saveToFile();
  return answer !== undefined;
}

function showNotices(notices: readonly string[]): void {
  const [first] = notices;
  if (first === undefined) return;
  const run = () => void inform(text('noticesTitle'), text('noticesMessage'), notices);
  if (notices.length === 1) toast(first, { kind: 'problem' });
  else
    toast(text('noticesCount', { count: notices.length }), {
      kind: 'problem',
      action: { label: text('details'), run },
    });
}

const keysReachGame = (event: KeyboardEvent) =>
  !keysAreTaken() && !operatesFocusedControl(event) && !workspaceHasKeys();

export async function openScreen(origin: Origin, navigation: Navigation): Promise<Screen> {
  const loaded = await load(origin);
  const runtime = await Runtime.create(loaded.project, new Skins(browserResources)).catch(refuseMissingPart);
  const session = new Session(runtime);
  const desk = new Desk(session, await Stage.create(session.runtime, { keysReachGame }), loaded);
  const life = new AbortController();
  return {
    view: <Editor key={newId()} desk={desk} navigation={navigation} />,
    origin: () => (desk.storedId.value === undefined ? origin : { kind: 'stored', id: desk.storedId.value }),
    enter() {
      wireDesk(desk, life.signal);
      // A file has no address to come back to, so it is stored at once.
      if (origin.kind === 'file') desk.autosave.touch();
      showNotices([...loaded.notices, ...session.skins.problems]);
    },
    flush: () => desk.autosave.finish(),
    async mayClose() {
      await desk.autosave.flush();
      return !desk.wouldLoseWork || askAboutUnsavedWork(desk);
    },
    takeFiles: (files) => takeFiles(desk, files, navigation),
    close() {
      life.abort();
      session.runtime.stopAll();
      desk.stage.destroy();
    },
  };
}
