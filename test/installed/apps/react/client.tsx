import { createRoot, hydrateRoot } from 'react-dom/client';
import { Game } from './Game';
import { HydratedGame } from './HydratedGame';

const root = document.querySelector('#app')!;
if (root.hasChildNodes()) hydrateRoot(root, <HydratedGame />);
else createRoot(root).render(<Game />);
