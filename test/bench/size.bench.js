await import('../../tools/size.js');
