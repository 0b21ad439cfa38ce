import { Gamepad2 } from 'lucide';
import { defineMessages } from '../../i18n/messages.ts';
import type { Desk } from '../desk.ts';
import { explain, refuseMissingPart } from '../problems.ts';
import type { MenuItem } from '../ui/menu.tsx';
import { toast } from '../ui/toast.tsx';
import { whileLoading } from '../ui/working.tsx';

const text = defineMessages('export', { page: 'Save as a game to take home (.html)' });

/** Uses a part of the editor once it has loaded. Whatever goes wrong becomes a notice. */
export function withPart<Part>(loading: Promise<Part>, use: (part: Part) => unknown): void {
  whileLoading(loading)
    .catch(refuseMissingPart)
    .then(use)
    .catch((error: unknown) => toast(explain(error), { kind: 'problem' }));
}

export const savePageItem = (desk: Desk): MenuItem => ({
  label: text('page'),
  icon: Gamepad2,
  run: () => withPart(import('./save-page.ts'), ({ savePage }) => savePage(desk)),
});
