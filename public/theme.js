// A plain script in the head, so that the theme is set before anything is painted. The page's policy allows no inline one.
{
  const KEY = 'thaler-theme-1';
  const root = document.documentElement;
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const contrast = matchMedia('(prefers-contrast: more)');

  const show = (choice) => {
    const system = dark.matches ? 'dark' : contrast.matches ? 'contrast' : 'light';
    const isChosen = ['light', 'dark', 'contrast'].includes(choice);
    root.dataset.themeChoice = isChosen ? choice : 'system';
    root.dataset.theme = isChosen ? choice : system;
  };

  try {
    show(localStorage.getItem(KEY));
  } catch {
    show('system');
  }
  for (const preference of [dark, contrast])
    preference.addEventListener('change', () => show(root.dataset.themeChoice));
  // From another tab, or from this one's dialog.
  addEventListener('storage', ({ key, newValue }) => key === KEY && show(newValue));
}
