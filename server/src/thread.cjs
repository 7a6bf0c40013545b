// Piscina would `require` the ES module, and Node 20 aborts the whole process if a thread is stopped
// in the middle of that. It waits for a handler that is a promise.
const worker = import('./worker.js');

exports.check = worker.then(({ check }) => check);
exports.readRows = worker.then(({ readRows }) => readRows);
