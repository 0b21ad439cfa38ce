import { type AreaFile, entriesOf } from '../i18n/area-file.ts';
import { bestLanguage } from '../i18n/matching.ts';
import { useTranslations } from '../i18n/messages.ts';

/** The player is one file, so it carries the few areas that it shows, in each translated language. */
const FILES = import.meta.glob<AreaFile>(
  '../../locales/*/{stage,description,telling,survey,player,screenKeys,archive,open}.json',
  {
    eager: true,
    import: 'default',
  },
);

export function followBrowserLanguage(): void {
  const areas = Object.entries(FILES).map(([path, file]) => {
    const [language = '', name = ''] = path.split('/').slice(-2);
    return { language, entries: entriesOf(name.replace('.json', ''), file) };
  });
  const language = bestLanguage(navigator.languages, ['en', ...areas.map((area) => area.language)]);
  const texts = new Map(areas.flatMap((area) => (area.language === language ? area.entries : [])));
  useTranslations({ language, texts });
}
