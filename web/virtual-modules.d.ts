declare module 'virtual:bundled-programs' {
  const programs: import('./bundled-programs.ts').BundledProgram[];
  export default programs;
}
