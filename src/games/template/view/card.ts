import { svg } from 'lit';
import type { Card } from '../../../shell/card.js';

export const card: Card = {
  strings: {
    title: 'Count Up',
    tagline: 'Make the sum exactly',
    about:
      'Take one of two dice at a time. Make the target exactly to win; go over it and you lose.',
  },
  picture: svg`<path d="M0 0h160v100H0z" fill="#d5c6ae" />
    <rect x="50" y="20" width="60" height="60" rx="12" fill="#fbf3e2" />
    <text x="80" y="63" font-size="36" fill="#3a2213">5</text>`,
};
