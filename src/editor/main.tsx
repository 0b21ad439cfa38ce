import '@fontsource-variable/nunito/wght.css';
import './theme.css';
import './ui/ui.css';
import './ui/overlays.css';
import './ui/waiting.css';
import './start/start.css';
import './theme/forced-colours.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { watchKeyboard } from './keyboard.ts';
import { startLanguage } from './language/language.ts';
import { followAddress, loading, onMissingPart } from './navigation.ts';
import { keepForOffline, takeUpdate } from './offline/offline.ts';
import { watchLongPresses } from './ui/long-press.ts';

function start(): void {
  watchKeyboard();
  watchLongPresses();
  addEventListener('popstate', () => void followAddress());
  addEventListener('vite:preloadError', onMissingPart);
  void followAddress().then(() => keepForOffline(loading));
  const root = document.getElementById('app');
  root?.replaceChildren();
  if (root) render(<App />, root);
}

void Promise.all([takeUpdate(), startLanguage()]).then(start);
