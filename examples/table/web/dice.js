/** @import {Die, Throw} from "./types.js" */
import { button, fill, html, svg } from "./dom.js";

/** Where the pips of each face are, on a grid of three by three. */
const pips = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const colours = ["black", "white", "green", "yellow", "red", "blue"];

/**
 * A die as it fell. It has the colour that it, or its face, is called.
 * @param {string} die
 * @param {string} face
 * @param {string} [mark] how the face looks, if that is not its name
 */
export function drawDie(die, face, mark) {
  const colour = [die, face].map((name) => name.toLowerCase()).find((name) => colours.includes(name));
  const spots = mark === undefined && Number(die.replace(/^d/, "")) <= 6 ? pips[Number(face) - 1] : undefined;
  const text = mark ?? face, name = `${die}: ${face}`;
  return html("span", { class: !spots && [...text].length > 2 ? "die word" : "die", "data-colour": colour, role: "img", "aria-label": name, title: name },
    spots ? svg("svg", { viewBox: "-1 -1 4 4" }, ...spots.map((at) => svg("circle", { cx: at % 3, cy: Math.floor(at / 3), r: 0.4 }))) : text);
}

/** @param {Throw} thrown */
export function drawThrow({ dice, faces, marks, paired }) {
  return html("span", { class: "dice" }, ...faces.map((face, i) => {
    const die = drawDie(dice[i] ?? "", face, marks?.[face]);
    die.classList.toggle("pair", Boolean(paired) && i % 2 === 1);
    return die;
  }));
}

/** A Tray takes the faces of real dice, one after another. */
export class Tray {
  /** @type {string[]} */ faces = [];
  shown = html("p", { class: "dice" });
  keys = html("div", { class: "row" });
  element = html("div", {}, this.shown, this.keys);

  /**
   * @param {Die[]} dice
   * @param {(faces: string[]) => void} enter
   * @param {() => void} throwForMe
   */
  constructor(dice, enter, throwForMe) {
    this.dice = dice;
    this.enter = button("Enter these", () => enter(this.faces), { class: "primary" });
    this.element.append(html("div", { class: "row" }, this.enter, button("Take one back", () => this.back()), button("Throw for me", throwForMe)));
    this.draw();
  }

  choices() {
    return [...new Set(this.dice[this.faces.length]?.faces)];
  }

  /** @param {string} face */
  add(face) {
    this.faces.push(face);
    this.draw();
    (this.keys.querySelector("button") ?? this.enter).focus();
  }

  back() {
    this.faces.pop();
    this.draw();
  }

  /** Reports whether a key meant anything. @param {string} key */
  press(key) {
    const face = this.choices().find((one) => one.toLowerCase() === key.toLowerCase());
    if (face) this.add(face);
    if (key === "Backspace") this.back();
    return Boolean(face) || key === "Backspace";
  }

  draw() {
    const next = this.dice[this.faces.length];
    fill(this.shown, ...this.dice.map(({ name }, i) => (this.faces[i] ? drawDie(name, this.faces[i]) : html("span", { class: "die empty" }))));
    fill(this.keys, next && `The next ${next.name} die shows:`, ...this.choices().map((face) => button(face, () => this.add(face), { "data-face": face })));
    this.enter.disabled = Boolean(next);
  }
}
