/** The page is as high as its window or frame. Where it is narrow, the list follows the game. */
export const PLAY_STYLES = `
html {
  --card: var(--arcade-background, light-dark(#fdfaf4, #151c25));
  --tint: var(--arcade-accent, #17727f);
  color-scheme: light dark;
  background: var(--card);
  color: var(--arcade-text, light-dark(#33302b, #edf0f2));
  font: 16px / 1.45 var(--arcade-font, system-ui, sans-serif);
}
html[data-theme='light'] { color-scheme: only light; }
html[data-theme='dark'] { color-scheme: dark; }
body { margin: 0; }
main { display: grid; grid-template-columns: minmax(0, 1fr); max-width: 640px; margin: auto; }
#game { max-height: calc(100svh - 44px); }
header, .notice { padding: 8px 20px 0; overflow-wrap: anywhere; }
h1 { margin: 0 0 8px; font-size: 22px; letter-spacing: -0.02em; line-height: 1.15; text-wrap: balance; }
p { margin: 0 0 12px; }
.notice { margin-top: 30svh; text-align: center; }
/* The game's toolbar has the title already. */
@media (width < 760px) {
  #game + div { display: grid; grid-template-columns: minmax(0, 1fr); }
  header { order: 1; }
  header h1 { position: absolute; clip-path: inset(50%); }
}
@media (width >= 760px) {
  body {
    display: grid;
    min-height: 100svh;
    background: linear-gradient(
      160deg,
      color-mix(in oklab, var(--tint) 20%, var(--card)),
      color-mix(in oklab, var(--tint) 6%, var(--card)) 70%
    );
  }
  main:has(#game) {
    grid-template-columns: minmax(0, 510px) minmax(260px, 360px);
    gap: clamp(20px, 4vw, 56px);
    align-items: center;
    max-width: none;
    padding: 16px 20px;
  }
  #game { max-height: calc(100svh - 32px); }
  header { padding: 0 0 12px; }
  h1 { font-size: clamp(26px, 3.4vw, 42px); }
}
`;
