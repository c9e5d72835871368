// The seats that this browser has sat in, so that the start page can lead back to them.

/** @typedef {{path: string, name: string}} Seat */

const key = "sandtable seats";

/** @returns {Seat[]} */
export function recentSeats() {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "[]");
  } catch {
    return []; // the browser keeps nothing
  }
}

/** @param {Seat} seat */
export function remember(seat) {
  try {
    localStorage.setItem(key, JSON.stringify([seat, ...recentSeats().filter(({ path }) => path !== seat.path)].slice(0, 5)));
  } catch {
    // The link still works.
  }
}
