// matter-js publishes no types for its single modules. These cover what solver.ts calls.

declare module 'matter-js/src/body/Body.js' {
  const Body: { update(body: object, deltaMs: number): void };
  export default Body;
}

declare module 'matter-js/src/collision/Resolver.js' {
  const Resolver: {
    preSolvePosition(pairs: object[]): void;
    solvePosition(pairs: object[], deltaMs: number, damping: number): void;
    postSolvePosition(bodies: object[]): void;
    preSolveVelocity(pairs: object[]): void;
    solveVelocity(pairs: object[], deltaMs: number): void;
  };
  export default Resolver;
}
