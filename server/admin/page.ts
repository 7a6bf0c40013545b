import '@awesome.me/webawesome/dist/components/button/button.js';
import '@awesome.me/webawesome/dist/components/dialog/dialog.js';
import '@awesome.me/webawesome/dist/components/input/input.js';
import '@awesome.me/webawesome/dist/components/progress-bar/progress-bar.js';
import '@awesome.me/webawesome/dist/components/spinner/spinner.js';
import '@awesome.me/webawesome/dist/components/switch/switch.js';
import '@awesome.me/webawesome/dist/components/textarea/textarea.js';
import './app.js';

const dark = matchMedia('(prefers-color-scheme: dark)');
const followScheme = (): boolean =>
  document.documentElement.classList.toggle('wa-dark', dark.matches);
dark.addEventListener('change', followScheme);
followScheme();
