import { hints, type GameSpec } from '../../kit/element.js';
import { rules, type Types } from './rules.js';
import { strings } from './view/strings.js';
import { styles } from './view/styles.js';
import { view } from './view/view.js';

const features = [hints<Types>(() => import('./view/hint.js'))] as const;

export const spec: GameSpec<Types, typeof features> = {
  rules,
  strings,
  controls: ['up', 'down', 'left', 'right', 'confirm', 'special', 'digits', 'erase'],
  shape: 100 / 134,
  wideShape: 1.48,
  styles,
  view,
  features,
  guide: () => import('./view/guide.js'),
  loadWholeRules: async () => (await import('./headless.js')).rules,
  loadSaveReader: () => import('./save-reader.js'),
  languages: {
    ar: () => import('./languages/ar.js'),
    de: () => import('./languages/de.js'),
    es: () => import('./languages/es.js'),
    fr: () => import('./languages/fr.js'),
    hi: () => import('./languages/hi.js'),
    id: () => import('./languages/id.js'),
    it: () => import('./languages/it.js'),
    ja: () => import('./languages/ja.js'),
    ko: () => import('./languages/ko.js'),
    pt: () => import('./languages/pt.js'),
    ru: () => import('./languages/ru.js'),
    tr: () => import('./languages/tr.js'),
    vi: () => import('./languages/vi.js'),
    'zh-Hans': () => import('./languages/zh-Hans.js'),
    'zh-Hant': () => import('./languages/zh-Hant.js'),
  },
};
