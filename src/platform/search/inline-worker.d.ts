// Vite bundles such an import into a blob, which works from another origin and from file://.
declare module '*?worker&inline' {
  const InlineWorker: new () => Worker;
  export default InlineWorker;
}
