/** Loaded on demand. Importing fflate itself on demand would bring all of it. */
export { zipSync } from 'fflate';
