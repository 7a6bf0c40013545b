/** Stand-ins for a host's own pictures. */
const picture = (shapes, box = '0 0 100 100') =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${shapes}</svg>`)}`;

export const faces = JSON.stringify([
  {
    label: 'Biscuit',
    src: picture(`<circle cx="50" cy="50" r="46" fill="#dca45c"/>
      <path d="M34 32h.1M62 28h.1M50 52h.1M28 60h.1M72 56h.1M52 76h.1" stroke="#5a3214" stroke-width="12" stroke-linecap="round"/>`),
  },
  {
    label: 'Doughnut',
    src: picture(`<g fill="none"><circle cx="50" cy="50" r="31" stroke="#d99a4e" stroke-width="34"/>
      <circle cx="50" cy="48" r="30" stroke="#f272a5" stroke-width="24"/>
      <circle cx="50" cy="48" r="30" stroke="#fff" stroke-width="4" stroke-dasharray="6 15"/></g>`),
  },
  {
    label: 'Loaf',
    src: picture(
      `<path d="M4 56V34C4-6 116-6 116 34v22z" fill="#b8702e"/>
      <path d="m30 28 10-14m14 14 10-14m14 14 10-14" stroke="#ffe2ad" stroke-width="6" stroke-linecap="round"/>`,
      '0 0 120 60',
    ),
  },
  'Tea',
  {
    label: 'Cake',
    src: picture(`<path d="M8 44h84v46H8z" fill="#6b3a22"/><path d="M8 38h84v14H8zM8 66h84v8H8z" fill="#ffd9e4"/>
      <circle cx="50" cy="26" r="12" fill="#d7263d"/>`),
  },
]);

export const dropper = picture(`<circle cx="50" cy="68" r="30" fill="#f3c197"/>
  <path d="M26 48V36C6 28 18 4 36 12c6-14 22-14 28 0 18-8 30 16 10 24v12z" fill="#fff" stroke="#8a6a4a" stroke-width="2"/>
  <path d="M39 64v3m22-3v3M40 80q10 9 20 0" fill="none" stroke="#4a2a14" stroke-width="5" stroke-linecap="round"/>`);

export const backdrop = picture(`<path d="M0 0h100v100H0z" fill="#fff3d6"/>
  <path d="M0 50h100" stroke="#fbe0bd" stroke-width="100" stroke-dasharray="6"/>`);
