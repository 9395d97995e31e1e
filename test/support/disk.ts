/** A `localStorage` that holds `room` characters. */
export function diskWith(initial = {}) {
  const records = new Map(Object.entries(initial));
  const disk = {
    records,
    room: Infinity,
    used: () => [...records.values()].reduce((sum, { length }) => sum + length, 0),
    getItem: (key) => records.get(key) ?? null,
    setItem(key, record) {
      const growth = record.length - (records.get(key)?.length ?? 0);
      if (growth > 0 && disk.used() + growth > disk.room) throw new Error('quota');
      records.set(key, record);
    },
    removeItem: (key) => records.delete(key),
    key: (index) => [...records.keys()][index],
    get length() {
      return records.size;
    },
  };
  return disk;
}
