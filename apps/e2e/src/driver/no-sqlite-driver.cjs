// Preloaded into a process, this makes SQLite's native driver as absent as it is in the images.
const { dlopen } = process;

process.dlopen = (module, file, ...flags) => {
  if (file.includes('better_sqlite3')) throw new Error('The images have no SQLite driver');
  dlopen(module, file, ...flags);
};
