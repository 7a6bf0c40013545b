// What the framework entries run: nothing. They exist for their types.
export {};
