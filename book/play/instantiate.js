// Starts a module that links the book's library.

/**
 * Plotters imports functions that measure text in a page. The library's
 * figures measure their own, so these are never called.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<unknown>} Its exports.
 */
export async function instantiate(module, imports = {}) {
  for (const wanted of WebAssembly.Module.imports(module)) {
    (imports[wanted.module] ??= {})[wanted.name] ??= () => {
      throw new Error(`${wanted.name} is not available in a worker`);
    };
  }
  return (await WebAssembly.instantiate(module, imports)).exports;
}
