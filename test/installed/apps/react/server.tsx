import { renderToString } from 'react-dom/server';
import { HydratedGame } from './HydratedGame';

export const markup = renderToString(<HydratedGame />);
