import '@fontsource-variable/nunito/wght.css';
import './theme.css';
import './ui/ui.css';
import './start/start.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { watchKeyboard } from './keyboard.ts';
import { startLanguage } from './language/language.ts';
import { followAddress } from './navigation.ts';

function start(): void {
  watchKeyboard();
  addEventListener('popstate', () => void followAddress());
  void followAddress();
  const root = document.getElementById('app');
  if (root) render(<App />, root);
}

void startLanguage().then(start);
