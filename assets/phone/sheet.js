// The sheet that rises over the table: a close look at a card, and what can be done with it.

import { badge, card, piece } from "./cards.js";
import { h } from "./dom.js";

export function choiceButton(choice, onclick) {
  return h(
    "button.button.go.choice",
    { onclick, is: { timed: choice.after }, "data-key": JSON.stringify(choice.moves) },
    choice.piece && piece(choice.piece),
    choice.symbols?.map(badge),
    h("span.words", {}, choice.label, choice.detail && h("small", {}, choice.detail)),
  );
}

function sheet(key, page, content, buttons) {
  const close = () => page.closeSheet();
  return h(
    "div.overlay",
    { "data-key": key },
    h("div.outside", { onclick: close }),
    h(
      "section.sheet.paper",
      { role: "dialog", "aria-modal": "true" },
      h("div.contents", {}, content, h("div.choices", {}, buttons)),
      h("button.button.close", { onclick: close }, buttons.length ? "Go back" : "Close"),
    ),
  );
}

export function spotSheet(spot, page) {
  const { title, note, reason, caution, symbols = [], other_cards = [], choices = [] } = spot;
  const faces = spot.face ? [spot.face, ...other_cards] : [];
  const face = faces[page.zoomed] ?? faces[0];
  const thumbnail = (each, zoomed) =>
    h("button.spot", { is: { chosen: each === face }, onclick: () => page.set({ zoomed }) }, card(each));
  const words = h(
    "div.about",
    {},
    h("h2", {}, symbols.map(badge), face?.name ?? title),
    face?.text && h("p", { is: { flavour: !face.brief } }, face.text),
    note && h("p.note", {}, note),
  );
  const content = [
    h("div.closeup", { is: { alone: !choices.length } }, face && card(face), words),
    other_cards.length > 0 && h("div.spots.cards", {}, faces.map(thumbnail)),
    (reason || caution) && h("p.warning", {}, reason ?? caution),
  ];
  const buttons = choices.map((choice) => choiceButton(choice, () => page.choose(choice)));
  return sheet(spot.key, page, content, buttons);
}

export function questionSheet(choice, page) {
  const button = choiceButton(choice, () => page.choose(choice));
  return sheet("question", page, h("h2", {}, choice.warning), [button]);
}
