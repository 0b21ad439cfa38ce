import './keys.css';
import { Gamepad2, Keyboard } from 'lucide';
import { Icon } from '../ui/icon.tsx';
import { text } from './text.ts';
import { keysGoToGame, showShortcuts } from './wiring.ts';

/** Says who gets the keys, and opens the list of shortcuts. */
export function KeysButton() {
  const where = keysGoToGame.value ? 'game' : 'editor';
  const label = text('button', { where: text(where) });
  return (
    <button type="button" class="button quiet keys-button" aria-label={label} title={label} onClick={showShortcuts}>
      <Icon of={where === 'game' ? Gamepad2 : Keyboard} />
      {/* Both are laid out, so that the bar keeps still when they change places. */}
      <span class="keys-where">
        {(['game', 'editor'] as const).map((each) => (
          <span key={each} class={each === where ? undefined : 'not-now'}>
            {text(each)}
          </span>
        ))}
      </span>
    </button>
  );
}

/** Shows while the keyboard's focus is on the stage. */
export const WayOut = () => <p class="way-out">{text('onStage')}</p>;
