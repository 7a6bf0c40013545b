import './generated/index.js';
