import type { Catalogue } from '../embed/catalogue.js';
import { startEmbed } from '../embed/page.js';

/** Filled in by tools/embed-page.js. */
declare const CATALOGUE: Catalogue;

startEmbed(CATALOGUE);
