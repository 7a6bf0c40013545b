const COLOURS = ['#f8bd74', '#f47a55', '#cf3f3d', '#ffd76a', '#2aa5b8', '#7f4fa8'];
const PIECES = 44;

/** Throws confetti inside `stage`, behind any dialog. Each piece removes itself when it has fallen. */
export function throwConfetti(stage: HTMLElement): void {
  const { offsetWidth: width, offsetHeight: height } = stage;
  for (let index = 0; index < PIECES; index++) {
    const piece = stage.appendChild(stage.ownerDocument.createElement('i'));
    Object.assign(piece.style, {
      position: 'absolute',
      zIndex: 2,
      left: '50%',
      top: '50%',
      width: '8px',
      height: `${8 + (index % 3) * 3}px`,
      borderRadius: index % 3 ? '2px' : '50%',
      background: COLOURS[index % COLOURS.length],
      opacity: 0,
      pointerEvents: 'none',
    });
    const across = (Math.random() - 0.5) * 0.9 * width;
    const up = (0.2 + Math.random() * 0.27) * height;
    const spin = (Math.random() - 0.5) * 900;
    const at = (x: number, y: number, turn: number): string =>
      `translate(${x}px, ${y}px) rotate(${turn}deg)`;
    const flight = piece.animate(
      [
        { transform: at(0, 0, 0), opacity: 1, easing: 'cubic-bezier(.1, .7, .4, 1)' },
        { transform: at(across * 0.8, -up, spin / 3), opacity: 1, offset: 0.35, easing: 'ease-in' },
        { transform: at(across, height * 0.55 - up, spin), opacity: 0 },
      ],
      { duration: 1300 + Math.random() * 600, delay: 300 },
    );
    flight.onfinish = flight.oncancel = () => piece.remove();
  }
}
