/** @import {Act} from "./question.js" */
/** @import {Orders, Stance, View} from "./types.js" */
import { byId, fill, html } from "./dom.js";

/** An OrderSheet edits the player's standing orders, which take effect as he changes them. */
export class OrderSheet {
  /** The unit whose orders are shown, or "" for the army. */
  whose = "";
  shown = "";
  /** @type {Orders} */ orders = {};
  fields = html("div");

  /** @param {View} view @param {Act} act */
  constructor({ field, units }, act) {
    this.act = act;
    this.measure = field.columns ? "hexes" : "inches";
    const own = units.filter(({ identity }) => identity.side === field.side && identity.arm !== "leader");
    const who = html("select", { "aria-label": "Orders for", change: () => this.draw(who.value) },
      html("option", { value: "" }, "The whole army"), ...own.map(({ id, identity }) => html("option", { value: id }, identity.name)));
    fill(byId("orders"),
      html("p", {}, "Standing orders answer for you when you may fire or react out of turn. The enemy is not shown them, but may notice how fast they answer."), who, this.fields);
  }

  /** @param {Orders} orders */
  show(orders) {
    if (JSON.stringify(orders) === this.shown) return;
    this.shown = JSON.stringify(orders);
    if (this.fields.childElementCount === 0 || !this.fields.contains(document.activeElement)) {
      this.orders = orders;
      this.draw(this.whose);
    }
  }

  /** @param {Orders} change */
  async send(change) {
    this.orders = { ...this.orders, ...change };
    if (!(await this.act("orders", this.orders))) {
      this.orders = JSON.parse(this.shown);
      this.draw(this.whose);
    }
  }

  stance() {
    return this.whose ? this.orders.units?.[this.whose] : this.orders.army ?? {};
  }

  /** @param {Stance | undefined} stance none for a unit that follows the army's */
  setStance(stance) {
    const others = Object.entries(this.orders.units ?? {}).filter(([id]) => id !== this.whose);
    this.send(this.whose ? { units: Object.fromEntries(stance ? [...others, [this.whose, stance]] : others) } : { army: stance });
  }

  /** @param {string} whose */
  draw(whose) {
    this.whose = whose;
    const stance = this.stance();
    /** @param {string} label @param {boolean | undefined} checked @param {(checked: boolean) => void} set */
    const tick = (label, checked, set) => {
      const box = html("input", { type: "checkbox", checked, change: () => set(box.checked) });
      return html("label", { class: "tick" }, box, ` ${label}`);
    };
    /** @param {string} label @param {"square" | "returnFire" | "pass"} key */
    const order = (label, key) => tick(label, stance?.[key], (checked) => this.setStance({ ...this.stance(), [key]: checked }));
    /** @param {string} label @param {"stopWithin" | "fireWithin"} key */
    const range = (label, key) => {
      const box = html("input", { type: "number", min: 0, step: "any", value: stance?.[key], change: () => this.setStance({ ...this.stance(), [key]: Number(box.value) }) });
      return html("label", { class: "tick" }, `${label} `, box, ` ${this.measure}`);
    };
    fill(this.fields,
      whose !== "" && tick("Has orders of its own", Boolean(stance), (checked) => {
        this.setStance(checked ? { ...this.orders.army } : undefined);
        this.draw(whose);
      }),
      stance && html("div", {}, order("Form square against horse", "square"), order("Return fire", "returnFire"),
        range("Call STOP within", "stopWithin"), range("Fire within", "fireWithin"), order("Otherwise pass", "pass")),
      whose === "" && tick("Skip questions that have only one answer", this.orders.forced, (forced) => this.send({ forced })));
  }
}
