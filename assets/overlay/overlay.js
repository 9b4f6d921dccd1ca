"use strict";
// Names and titles come from players and packs, so they only ever reach the page through textContent.

const EVERY_MS = 250;
const STAGES = {
  soon: "Get ready to vote.",
  open: "Type a number in chat.",
  counting: "Time is up. The last votes are being counted.",
  closed: "The vote is over.",
  paused: "The vote is paused.",
  offline: "The game cannot hear chat just now.",
};
const byId = (id) => document.getElementById(id);
const wanted = (new URLSearchParams(location.search).get("show") || "progress,vote,health").split(",");
const isWanted = (part) => wanted.includes(part) || wanted.includes("all");
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const share = (part, whole) => `${whole ? (100 * part) / whole : 0}%`;

// Elements are kept from one state to the next, so that their bars can slide.
function fill(parent, template, things, paint) {
  while (parent.children.length > things.length) parent.lastElementChild.remove();
  while (parent.children.length < things.length) parent.append(byId(template).content.firstElementChild.cloneNode(true));
  things.forEach((thing, at) => paint(parent.children[at], thing));
}

function showProgress(state) {
  const end = { escaped: "Escaped", died: "Dead" }[state.outcome];
  byId("heading").textContent = end || state.heading;
  byId("card").textContent = state.card;
  byId("tally").textContent = `Today: ${state.today.escaped} escaped, ${state.today.died} died`;
  byId("track").hidden = !state.playing;
  const chapters = Array.from({ length: state.chapters + 1 }, (_, at) => at + 1);
  fill(byId("track"), "step", chapters, (step, chapter) => {
    step.classList.toggle("passed", chapter < state.chapter);
    step.classList.toggle("here", chapter === state.chapter);
  });
}

function showHealth(state) {
  fill(byId("health"), "seat", state.prisoners, (seat, prisoner) => {
    seat.querySelector(".name").textContent = prisoner.name;
    seat.querySelector(".you").hidden = !prisoner.you;
    seat.querySelector(".figure").textContent = `${prisoner.health}/${prisoner.max_health}`;
    seat.querySelector("i").style.width = share(prisoner.health, prisoner.max_health);
    seat.classList.toggle("failing", 3 * prisoner.health <= prisoner.max_health);
  });
}

function showFoe(foe) {
  byId("foe-name").textContent = foe.name;
  byId("phase").textContent = foe.phases > 1 ? `${foe.phase} of ${foe.phases}` : "";
  byId("intent").textContent = `${foe.intent.title}: ${foe.intent.text}`;
  byId("next-intent").textContent = foe.next_intent ? `Next, ${foe.next_intent.title}: ${foe.next_intent.text}` : "";
  fill(byId("dice"), "die", foe.dice, (tile, die) => {
    tile.dataset.trait = die.trait;
    tile.querySelector(".hits").textContent = die.hits_left > 1 ? die.hits_left : "";
    tile.querySelector(".trait").textContent = capital(die.trait) + (die.power ? `, ${die.power}` : "");
  });
}

// A row for every seat, so that each keeps its colour.
function showHeld(state, part) {
  fill(byId(part).querySelector(".holders"), "holder", state.prisoners, (row, prisoner) => {
    row.hidden = !prisoner[part].length;
    row.querySelector(".name").textContent = prisoner.name;
    row.querySelector(".things").textContent = prisoner[part].join(", ");
  });
  return state.prisoners.some((prisoner) => prisoner[part].length);
}

function showRoute(state) {
  byId("trail").textContent = state.route.slice(-4).join(" › ");
  fill(byId("map"), "floor", state.map, (floor, rooms) =>
    fill(floor, "room", rooms, (tile, room) => {
      tile.textContent = { chapter: "Card", pedlar: "Trade" }[room.kind] || capital(room.kind);
      tile.dataset.kind = room.kind;
      tile.classList.toggle("taken", room.taken);
    }),
  );
  return state.route.length || state.map.length;
}

function showVote(vote) {
  const total = vote.options.reduce((sum, option) => sum + option.votes, 0);
  byId("question").textContent = vote.question;
  byId("seconds").textContent = vote.stage_seconds ? `${vote.stage_seconds} s` : vote.seconds_left ? "Paused" : "Closed";
  byId("how").textContent = vote.rehearsal ? "A rehearsal: these votes are made up." : STAGES[vote.stage];
  fill(byId("options"), "option", vote.options, (row, option) => {
    for (const part of ["number", "label", "votes"]) row.querySelector(`.${part}`).textContent = option[part];
    row.querySelector("i").style.width = share(option.votes, total);
    row.classList.toggle("won", option.number === vote.winner);
  });
}

async function refresh() {
  try {
    const state = await (await fetch("/state.json")).json();
    showProgress(state);
    showHealth(state);
    if (state.vote) showVote(state.vote);
    if (state.foe) showFoe(state.foe);
    const present = {
      progress: true,
      health: state.playing,
      vote: state.vote,
      foe: state.foe,
      items: showHeld(state, "items"),
      carvings: showHeld(state, "carvings"),
      route: showRoute(state),
    };
    for (const part in present) byId(part).hidden = !(present[part] && isWanted(part));
    document.body.hidden = false;
  } catch {
    // The game has closed. The page waits, unseen, for it to come back.
    document.body.hidden = true;
  }
  setTimeout(refresh, EVERY_MS);
}

refresh();
