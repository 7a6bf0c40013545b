// Lit's template tags, which a game's card needs without the rest of the kit. They are public.
export { css, html, nothing, svg } from 'lit';
