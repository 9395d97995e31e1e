// Stands for jsonc-parser in a frame. Its entry builds tables of names that nothing here reads and no bundler can drop.
// @ts-expect-error: only the entry ships types
export { findNodeAtLocation, getNodeValue, parseTree, visit } from 'jsonc-parser/lib/esm/impl/parser.js';
// @ts-expect-error: likewise
export { createScanner } from 'jsonc-parser/lib/esm/impl/scanner.js';
