/** A WebAssembly module as text. `embed.js` writes these scripts. */
declare module "*.wasm.js" {
  const embedded: string;
  export default embedded;
}
