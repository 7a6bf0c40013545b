import { setCustomElementsManifest } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import '../src/entries/generated/index.ts';

setCustomElementsManifest(manifest);

export default { tags: ['autodocs'], parameters: { controls: { expanded: true } } };
