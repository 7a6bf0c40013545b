import { setCustomElementsManifest } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import '../src/entries/generated/index.ts';
import page from './docs-page.mdx';
import './preview.css';

setCustomElementsManifest(manifest);

export default {
  tags: ['autodocs'],
  parameters: {
    controls: { expanded: true },
    docs: {
      // One live element with its controls: a dozen games on one page would compete for the focus.
      page,
      source: { excludeDecorators: true },
    },
  },
};
