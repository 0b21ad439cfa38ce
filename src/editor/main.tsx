import '@fontsource-variable/nunito/wght.css';
import './theme.css';
import './ui/ui.css';
import { render } from 'preact';
import { Toasts } from './ui/toast.tsx';

const root = document.getElementById('app');
if (root) render(<Toasts />, root);
