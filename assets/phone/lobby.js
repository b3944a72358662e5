// The screens outside a game: joining, asking for a seat, waiting and being sent away.

import { piece } from "./cards.js";
import { h } from "./dom.js";
import { load, store } from "./storage.js";

const COLOUR_NAMES = ["Blue", "Red", "Yellow", "Purple", "Green", "Pink"];

export function lobbyScreen(key, ...content) {
  return h(
    "main.lobby",
    { "data-key": key },
    h("h1", {}, "Fireside"),
    h("section.paper", {}, content),
  );
}

function playerList({ table, game, people }) {
  const rows = people.map(({ name, colour, you, state }) =>
    h("li", {}, piece({ colour }), h("b", {}, name), h("small", {}, you ? "you" : state)),
  );
  return h("div", {}, h("h2", {}, game), h("p.soft", {}, table), h("ul.players", {}, rows));
}

export function joining(screen, page) {
  const { colours, longest_name, obstacle, free_seats, declined } = screen;
  const picked = free_seats.find(({ seat }) => seat === page.seat || free_seats.length === 1);
  const colour = colours.includes(page.colour) ? page.colour : colours[0];
  const sit = (event) => {
    event.preventDefault();
    const name = event.target.elements.name.value;
    store("name", name);
    page.ask({ type: "sit", name, colour, seat: picked?.seat }, { changeable: true });
  };
  const swatch = (each) =>
    h(
      "button.swatch",
      {
        type: "button",
        "aria-label": COLOUR_NAMES[each],
        "aria-pressed": String(each === colour),
        onclick: () => page.set({ colour: each }),
      },
      piece({ colour: each }),
    );
  const seatButton = (each) =>
    h(
      "button.button.seat",
      {
        type: "button",
        "aria-pressed": String(each === picked),
        onclick: () => page.set({ seat: each.seat }),
      },
      piece(each),
      h("span", {}, `${each.name}’s seat`),
    );
  const inLobby = [h("div.swatches", {}, colours.map(swatch)), h("button.button.go", {}, "Sit down")];
  const inGame = [
    h("b", {}, "The game is under way. Pick a free seat."),
    free_seats.map(seatButton),
    h("button.button.go", { disabled: !picked }, "Ask the host for it"),
  ];
  const field = h("input", {
    name: "name",
    value: load("name"),
    maxlength: longest_name,
    required: true,
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
  const form = h(
    "form",
    { onsubmit: sit },
    h("label", {}, "Your name", field),
    free_seats.length ? inGame : inLobby,
  );
  return lobbyScreen(
    "joining",
    playerList(screen),
    declined && h("p.warning", { role: "alert" }, declined),
    obstacle ? h("p.warning", {}, obstacle) : form,
  );
}

export function asking(screen, page) {
  return lobbyScreen(
    "asking",
    playerList(screen),
    h("p", { role: "status" }, `Waiting for the host to give you ${screen.seat_name}’s seat…`),
    h("button.button", { onclick: () => page.ask({ type: "withdraw" }) }, "Stop asking"),
  );
}

export function waiting(screen, page) {
  return lobbyScreen(
    "waiting",
    playerList(screen),
    h("p", {}, "You have a seat. The game begins when the host starts it."),
    h("button.button", { onclick: () => page.ask({ type: "stand" }) }, "Leave the seat"),
  );
}

export function closed({ reason }, page) {
  return lobbyScreen(
    "closed",
    h("p", {}, reason),
    h("button.button.go", { onclick: () => page.rejoin() }, "Join again"),
  );
}
