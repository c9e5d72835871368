// Moves, shots and melees, shown as they happen.

/** @import {Board} from "./board.js" */
/** @import {Line, Point} from "./types.js" */
import { fill, svg } from "./dom.js";
import { placed } from "./piece.js";
import { line, signAt } from "./shapes.js";

const still = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Shows an element for a while.
 * @param {Board} board
 * @param {SVGElement} element
 */
function flare(board, element) {
  board.effects.append(element);
  element.animate({ opacity: [1, 1, 0] }, 2200).onfinish = () => element.remove();
}

/**
 * @param {Board} board
 * @param {number} id
 * @param {Point[]} path
 */
function march(board, id, path) {
  const piece = board.pieces.get(id), facing = board.units[id - 1]?.pose?.facing ?? 0;
  const frames = path.slice(0, -1).map((point) => ({ transform: placed(point, facing) }));
  if (!still.matches) piece?.animate([...frames, { transform: piece.style.transform }], { duration: 380, easing: "ease-out" });
}

/**
 * Plays some new lines of the story, on a board that already shows where they lead.
 * @param {Board} board
 * @param {Line[]} lines
 */
export function enact(board, lines) {
  /** @type {Map<number, Point[]>} */
  const paths = new Map();
  for (const { kind, unit = 0, other, path } of lines.slice(-60)) {
    const from = board.centre(unit), to = board.centre(other);
    if (path) paths.set(unit, [...(paths.get(unit)?.slice(0, -1) ?? []), ...path]);
    if (from && to && kind === "fired") {
      flare(board, svg("g", {}, svg("path", { class: "shot", d: line([from, to]) }),
        svg("path", { class: "burst", transform: signAt(to, board.pixel), d: "M0-12l3 7 8-2-5 6 6 6-8 0-1 8-4-7-7 4 2-8-7-3 8-2z" })));
    } else if (from && to && kind === "fought") {
      const between = /** @type {Point} */ ([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
      flare(board, svg("path", { class: "swords", transform: signAt(between, board.pixel), d: "M-11 0a11 11 0 1 0 0-.1M-6 6L6-6M6 6L-6-6" }));
    }
  }
  for (const [id, path] of paths) march(board, id, path);
}

/**
 * Leaves a line behind each move of the present turn.
 * @param {Board} board
 * @param {Line[]} story
 */
export function drawTrails(board, story) {
  const turn = story.slice(story.findLastIndex(({ kind }) => kind === "turn") + 1);
  fill(board.trails, ...turn.map(({ path, side }) => path && svg("path", { class: `trail ${side}`, d: line(path) })));
}
