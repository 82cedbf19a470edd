// Plays any of the games: a word is traced or typed, and looked up. render/page.py writes what it reads.
"use strict";

const VERSION = 1; // of the progress that the browser keeps
const MOST_EMOJI = 40;
const CELL = 100;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const part = (id) => document.getElementById(id);
const [board, guess] = [part("board"), part("guess")];
const puzzle = unscrambled(document.querySelector("main").dataset.play);
const cells = [...part("letters").querySelectorAll("text")].map(cellOf);
const words = new Map(puzzle.groups.flatMap(wordsOf));
const needed = [...words.values()].filter((word) => word.kind !== "bonus");
const storeKey = `strands-gui ${puzzle.id}`;

let progress = remembered();
let trail = []; // the cells picked so far
let press = null; // the finger or button that is down
let cursor = cells[0];

function unscrambled(text) {
  let key = 0;
  const bytes = Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0) ^ (key = (key * 37 + 101) % 256));
  return JSON.parse(new TextDecoder().decode(bytes));
}

function cellOf(letter, index) {
  const [x, y] = [Number(letter.getAttribute("x")), letter.parentNode.transform.baseVal.getItem(0).matrix.f];
  return { row: y / CELL, column: x / CELL, x, y, tile: letter.firstChild.textContent, letter, index };
}

function folded(text) {
  const signs = [...text.normalize("NFC").toUpperCase()];
  return signs.map((sign) => puzzle.folds[sign] || sign.replace(/[^A-Z]/g, "")).join("");
}

function wordsOf([kind, points, texts]) {
  return texts.split("|").map((text) => [folded(text), { spelt: folded(text), text, kind, points }]);
}

function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

// Progress: the words found and the hints taken, in order.

function remembered() {
  try {
    const kept = JSON.parse(localStorage.getItem(storeKey));
    const isSound = (step) => words.has(step.word) && (step.hint || step.cells.every((index) => cells[index]));
    if (kept.version === VERSION && kept.steps.every(isSound)) return kept;
  } catch {
    // Nothing is kept yet, or this browser keeps nothing.
  }
  return { version: VERSION, steps: [], day: "" };
}

function record(steps, stopped = false) {
  progress = { version: VERSION, steps, day: "" };
  if (stopped || !left().length) progress.day = new Date().toLocaleDateString("sv"); // which writes ISO 8601
  try {
    localStorage.setItem(storeKey, JSON.stringify(progress));
  } catch {
    part("keeping").textContent = "This browser keeps no progress, so leave the page open until you finish.";
  }
}

function found() {
  return progress.steps.filter((step) => !step.hint);
}

function left() {
  const done = new Set(found().map((step) => step.word));
  return needed.filter((word) => !done.has(word.spelt));
}

// Words and their cells.

function faces(cell) {
  return cell.tile.split("/").map((face) => (face === "?" ? "." : folded(face)));
}

function touching(one, other) {
  return Math.max(Math.abs(one.row - other.row), Math.abs(one.column - other.column)) === 1;
}

function traced(rest, path = []) {
  if (!rest) return path;
  for (const cell of cells.filter((each) => !path.length || (!path.includes(each) && touching(each, path[path.length - 1])))) {
    const fitting = faces(cell).filter((face) => face === "." || rest.startsWith(face));
    for (const face of fitting) {
      const whole = traced(rest.slice(face.length), [...path, cell]);
      if (whole) return whole;
    }
  }
  return null;
}

function placeOf(word) {
  const given = (puzzle.places[word.spelt] || []).map((index) => cells[index]);
  if (puzzle.moves === "straight") return lineTo(given[0], given[1]);
  return given.length || puzzle.moves === "any" ? given : traced(word.spelt) || [];
}

function spelling(path) {
  const ways = puzzle.moves === "straight" ? [path, [...path].reverse()] : [path];
  const patterns = ways.map((way) => way.map((cell) => `(?:${faces(cell).join("|")})`).join(""));
  const pattern = new RegExp(`^(?:${patterns.join("|")})$`);
  return [...words.values()].filter((word) => pattern.test(word.spelt));
}

function isFound(word) {
  return found().some((step) => step.word === word.spelt);
}

function isSpent(cell) {
  return puzzle.spends && found().some((step) => step.cells.includes(cell.index));
}

function submit() {
  const [path, typed] = [trail, folded(guess.value)];
  const fitting = path.length ? spelling(path) : [words.get(typed)].filter(Boolean);
  const word = fitting.find((each) => !isFound(each));
  setTrail([]);
  if (!typed && !path.length) return;
  if (word && puzzle.spends && path.length && !placeOf(word).every((cell) => path.includes(cell))) {
    show(`${word.text} is worth another try, on other letters.`);
  } else if (word) {
    accept(word, path.length ? path : placeOf(word));
  } else {
    show(fitting.length ? `You have already found ${fitting[0].text}.` : refusal(typed));
  }
}

function refusal(typed) {
  const lacking = [...puzzle.must].find((letter) => !typed.includes(letter));
  if (typed.length < puzzle.shortest) return `Too short: a word has at least ${puzzle.shortest} letters.`;
  return lacking ? `${typed} lacks the centre letter, ${lacking}.` : `${typed} is not one of the words.`;
}

function accept(word, path, steps = progress.steps) {
  const kind = { special: ` is ${puzzle.special}!`, bonus: " is a bonus word." }[word.kind];
  const points = word.points && !(word.kind === "bonus" && puzzle.ranks.length) ? ` +${word.points}` : "";
  record([...steps, { word: word.spelt, cells: path.map((cell) => cell.index) }]);
  show((kind ? word.text + kind : `You found ${word.text}.`) + points);
}

// Hints go on about one word until it is found.

function ladder(word) {
  const [path, meaning] = [placeOf(word), puzzle.meanings[word.spelt]];
  if (puzzle.listed) {
    return [
      { text: `${word.text} starts in row ${path[0].row + 1}.`, ringed: [] },
      { text: `${word.text} starts at the ringed letter.`, ringed: path.slice(0, 1) },
    ];
  }
  const begun = (count) => `A word of ${counted(word.spelt.length, "letter")} starts with ${word.spelt.slice(0, count)}.`;
  const half = Math.ceil(word.spelt.length / 2);
  return [
    { text: word.spelt.length > 1 ? begun(1) : "A word starts and ends at the ringed letter.", ringed: path.slice(0, 1) },
    meaning && { text: `${word.spelt[0]}… (${word.spelt.length}) ${meaning}`, ringed: path.slice(0, 1) },
    { text: path.length ? "It lies in the ringed letters." : begun(half), ringed: path },
  ].filter(Boolean);
}

function hinted() {
  const open = left();
  const taken = (word) => progress.steps.filter((step) => step.hint && step.word === word.spelt).length;
  const word = open.find(taken) || open.find((each) => each.kind !== "special") || open[0];
  if (!word || progress.day) return {};
  const rungs = ladder(word);
  return { word, last: rungs[taken(word) - 1], next: rungs[taken(word)] };
}

function hint() {
  const { word, next } = hinted();
  const steps = [...progress.steps, { word: word.spelt, hint: true }];
  setTrail([]);
  if (!next) return accept(word, placeOf(word), steps);
  record(steps);
  show(next.text);
}

// Drawing.

function shape(name, attributes) {
  const made = document.createElementNS(board.namespaceURI, name);
  Object.entries(attributes).forEach(([key, value]) => made.setAttribute(key, value));
  return made;
}

function mark(path, colour) {
  const points = [path[0], ...path].map((cell) => `${cell.x},${cell.y}`).join(" ");
  if (puzzle.moves === "straight") return [shape("polyline", { points, stroke: colour, "stroke-width": 80, opacity: 0.85 })];
  const discs = path.map((cell) => shape("circle", { cx: cell.x, cy: cell.y, r: 39, fill: colour }));
  return [shape("polyline", { points, stroke: colour, "stroke-width": 24 }), ...discs];
}

function colourOf(word) {
  const { gold, played, words: many } = puzzle.colours;
  return word.kind === "special" ? gold : puzzle.listed ? many[needed.indexOf(word) % many.length] : played;
}

function drawBoard() {
  const shown = found().map((step) => [step.cells.map((index) => cells[index]), colourOf(words.get(step.word))]);
  const missed = progress.day && puzzle.keepsPaths ? left().map((word) => [placeOf(word), puzzle.colours.plain]) : [];
  const picked = trail.length && puzzle.moves !== "any" ? [[trail, puzzle.colours.plain]] : [];
  const paths = [...missed, ...(puzzle.keepsPaths ? shown : []), ...picked];
  const ring = (cell, kind) => shape("circle", { cx: cell.x, cy: cell.y, r: kind === "ring" ? 42 : 47, class: kind });
  const rings = ((hinted().last || {}).ringed || []).map((cell) => ring(cell, "ring"));
  part("marks").replaceChildren(...paths.flatMap((each) => mark(...each)), ...rings, ring(cursor, "cursor"));
  const covered = new Set(paths.flatMap(([path]) => path));
  cells.forEach((cell) => cell.letter.classList.toggle("on-colour", covered.has(cell)));
}

function chip(word, looks) {
  const made = Object.assign(document.createElement("li"), { textContent: word.text, className: looks });
  made.style.setProperty("--colour", colourOf(word));
  return made;
}

function drawWords() {
  const done = found().map((step) => words.get(step.word)).reverse();
  const missed = progress.day ? left().map((word) => chip(word, "missed")) : [];
  const chips = puzzle.listed
    ? needed.map((word) => chip(word, done.includes(word) ? "found struck" : ""))
    : [...done.map((word) => chip(word, word.kind === "bonus" ? "bonus" : "found")), ...missed];
  part("words").replaceChildren(...(puzzle.hidden.length && !puzzle.listed ? [] : chips));
  part("blanks").querySelectorAll("i").forEach((blank, index) => {
    const [letter, word] = puzzle.hidden[index];
    blank.textContent = progress.day || done.includes(words.get(word)) ? letter : "";
  });
}

function standing() {
  const scoring = found().map((step) => words.get(step.word)).filter((word) => word.kind !== "bonus" || !puzzle.ranks.length);
  const points = scoring.reduce((sum, word) => sum + word.points, 0);
  const [rank] = puzzle.ranks.filter(([, least]) => least <= points).pop() || [];
  const share = `${needed.length - left().length} of ${counted(needed.length, "word")}`;
  return [share, points && counted(points, "point"), points && rank].filter(Boolean).join(" · ");
}

function result() {
  const turns = progress.steps.filter((step) => step.hint || words.get(step.word).kind !== "bonus");
  const emoji = turns.map((step) => (step.hint ? "💡" : words.get(step.word).kind === "special" ? "🟡" : "🔵"));
  const hints = counted(turns.filter((step) => step.hint).length, "hint");
  const tally = `${standing()} · ${hints}`;
  const lines = turns.length > MOST_EMOJI ? [tally] : [emoji.join(""), left().length || needed[0].points ? tally : ""];
  return [puzzle.name, progress.day, ...lines].filter(Boolean).join("\n");
}

function show(verdict) {
  const { last, next } = hinted();
  const ending = progress.day && (left().length ? "Here are the rest." : `${verdict || ""} You finished it!`);
  part("verdict").textContent = ending || verdict || (last ? last.text : puzzle.how);
  part("standing").textContent = standing();
  part("hint").textContent = next ? "Hint" : "Reveal";
  part("result").textContent = progress.day && result();
  part("entry").hidden = part("stop").hidden = Boolean(progress.day);
  part("end").hidden = !progress.day;
  drawBoard();
  drawWords();
}

// Picking cells, by any means.

function setTrail(path) {
  trail = path;
  guess.value = path.map((cell) => cell.tile.replace("-", "")).join("");
  drawBoard();
}

function lineTo(first, cell) {
  const [down, across] = [cell.row - first.row, cell.column - first.column];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  const at = (n) => cells.find((each) => each.row === first.row + (n * down) / steps && each.column === first.column + (n * across) / steps);
  const line = Array.from({ length: steps }, (_, n) => at(n + 1));
  return line.every(Boolean) && (!down || !across || Math.abs(down) === Math.abs(across)) ? [first, ...line] : null;
}

// The trail once it goes on to this cell, or null if it cannot.
function extended(cell) {
  if (!trail.length || isSpent(cell)) return null;
  if (puzzle.moves === "straight") return lineTo(trail[0], cell);
  if (trail.includes(cell)) return trail.slice(0, trail.indexOf(cell) + 1);
  return touching(cell, trail[trail.length - 1]) ? [...trail, cell] : null;
}

// Says whether the word is whole: a line has both its ends, or the last letter was picked again.
function pick(cell) {
  if (puzzle.moves === "any") {
    guess.value += cell.tile;
    return false;
  }
  const isAgain = cell === trail[trail.length - 1];
  setTrail(extended(cell) || (isSpent(cell) ? [] : [cell]));
  return isAgain || (puzzle.moves === "straight" && trail.length > 1);
}

function enter() {
  if (trail.length === 1 && !spelling(trail).length) setTrail([]);
  else submit();
}

function erase() {
  if (trail.length) setTrail(trail.slice(0, -1));
  else guess.value = guess.value.slice(0, -1);
}

function pointOf(event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM().inverse());
}

function nearest(point, among = cells) {
  const distance = (cell) => Math.hypot(cell.x - point.x, cell.y - point.y);
  const cell = among.reduce((best, each) => (distance(each) < distance(best) ? each : best));
  return { cell, distance: distance(cell) / CELL };
}

board.addEventListener("pointerdown", (event) => {
  const { cell, distance } = nearest(pointOf(event));
  if (press && !event.isPrimary) setTrail([]); // a second finger is a pinch
  press = null;
  if (!event.isPrimary || event.button || distance > 0.75 || progress.day) return;
  press = { cell, before: trail, isWhole: pick(cell) };
  board.setPointerCapture(event.pointerId);
});

board.addEventListener("pointermove", (event) => {
  if (!press || puzzle.moves === "any") return;
  const isLine = puzzle.moves === "straight";
  const inLine = (cell) => cell.row === press.cell.row || cell.column === press.cell.column || Math.abs(cell.row - press.cell.row) === Math.abs(cell.column - press.cell.column);
  const { cell, distance } = nearest(pointOf(event), isLine ? cells.filter(inLine) : cells);
  if ((cell === press.cell && !press.isDrag) || (!isLine && distance > 0.42)) return; // corners are left for diagonals
  if (!press.isDrag && isLine) trail = [press.cell];
  press.isDrag = true;
  setTrail(extended(cell) || trail);
});

// Or a quick swipe counts as a fling, which swallows the next tap.
board.addEventListener("touchmove", (event) => press && press.isDrag && event.cancelable && event.preventDefault(), { passive: false });

board.addEventListener("pointerup", () => {
  if (press && (press.isDrag || press.isWhole)) enter();
  press = null;
});

board.addEventListener("pointercancel", () => {
  if (press && puzzle.moves === "any") erase();
  else if (press) setTrail(press.before);
  press = null;
});

function moveCursor([across, down]) {
  const ahead = cells.filter((cell) => (cell.x - cursor.x) * across + (cell.y - cursor.y) * down > CELL / 4);
  if (ahead.length) cursor = nearest({ x: cursor.x + across * CELL, y: cursor.y + down * CELL }, ahead).cell;
  const place = puzzle.moves === "any" ? "" : `, row ${cursor.row + 1}, column ${cursor.column + 1}`;
  part("spoken").textContent = cursor.tile + place;
  drawBoard();
}

document.addEventListener("keydown", (event) => {
  const isOnBoard = event.target === board;
  if (progress.day || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") setTrail([]);
  else if (event.target === guess || (event.target.tagName === "BUTTON" && [" ", "Enter"].includes(event.key))) return;
  else if (isOnBoard && ARROWS[event.key]) moveCursor(ARROWS[event.key]);
  else if (isOnBoard && event.key === " ") pick(cursor) && enter();
  else if (event.key === "Enter") enter();
  else if (event.key === "Backspace") erase();
  else return void (/^(\p{L}|Dead)$/u.test(event.key) && guess.focus()); // and the letter lands there
  event.preventDefault();
});

guess.addEventListener("input", () => {
  trail = [];
  drawBoard();
});

part("entry").addEventListener("submit", (event) => event.preventDefault());
part("enter").addEventListener("click", submit); // a frame that forbids forms never submits one
part("erase").addEventListener("click", erase);
part("hint").addEventListener("click", hint);

// A button that loses something is pressed twice. Some viewers forbid a page its dialogs.
function guarded(button, question, act) {
  const name = button.textContent;
  button.addEventListener("blur", () => (button.textContent = name));
  button.addEventListener("click", () => {
    const isSure = button.textContent === question;
    button.textContent = isSure ? name : question;
    if (!isSure) return void setTimeout(() => (button.textContent = name), 5000);
    act();
    setTrail([]);
    show();
  });
}

guarded(part("stop"), "Press again to end the game", () => record(progress.steps, true));
guarded(part("again"), "Press again to lose your words", () => record([]));

part("copy").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(result());
    part("copy").textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(part("result"));
    part("copy").textContent = document.execCommand("copy") ? "Copied" : "Copy the selected text";
  }
});

addEventListener("storage", (event) => {
  if (event.key !== storeKey) return;
  progress = remembered(); // it is open in another tab too
  show();
});

["verdict", "more"].forEach((id) => (part(id).hidden = false));
part("still").hidden = true;
board.setAttribute("tabindex", "0");
board.setAttribute("role", "application");
board.setAttribute("aria-label", "The board. The arrows move, Space picks a letter, and Enter plays the word.");
show();
