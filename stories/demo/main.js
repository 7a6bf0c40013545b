import '../../src/entries/loader.ts';
