// The computer judges and paints. This only shows what it sends, as text, and sends back what was pressed.

const LOOK_MS = 1500; // for changes made in the window
const DOUBLE_TAP_MS = 500;
const UNREACHABLE = "The computer does not answer. Check that Strands GUI is running there, on the same Wi-Fi.";

const $ = (id) => document.getElementById(id);
const dark = matchMedia("(prefers-color-scheme: dark)");
let about = { games: {} };
let shown = null;
let shownAt = 0;
let tapped = null;
let unread = null; // a picture on which no board was found
let busy = false;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function labelled(made, label) {
  made.setAttribute("aria-label", label);
  return made;
}

function say(text, isError = false) {
  $("status").textContent = text;
  $("status").className = isError ? "error" : "";
}

async function ask(path, options) {
  // The Referer then has no secret, and the Origin is not withheld.
  const settings = { headers: { Accept: "application/json" }, referrerPolicy: "origin", ...options };
  const reply = await fetch(path, settings).catch(() => Promise.reject(new Error(UNREACHABLE)));
  const data = reply.status === 204 ? null : await reply.json().catch(() => Promise.reject(new Error(UNREACHABLE)));
  if (!reply.ok) throw Object.assign(new Error(data.error), data, { status: reply.status });
  return data;
}

// One thing at a time, so that every press is on the page as the player saw it.
async function attempt(doing, work) {
  if (busy) return;
  document.body.ariaBusy = busy = true;
  const telling = setTimeout(say, 400, doing);
  try {
    await work();
  } catch (error) {
    say(error.message, true);
    if (error.status === 404) showStart();
  } finally {
    clearTimeout(telling);
    document.body.ariaBusy = busy = false;
  }
}

function send(file, game = "") {
  return attempt("Sending and reading…", async () => {
    if (file.size > about.most_bytes) throw new Error(about.too_large);
    const body = new FormData();
    body.append("game", game);
    body.append("picture", file);
    unread = null;
    try {
      show(await ask("puzzles", { method: "POST", body }));
      $("details").open = shown.wants_details;
      $("title").focus();
    } catch (error) {
      unread = error.no_board ? file : null;
      throw error;
    } finally {
      $("retry").hidden = !unread;
      $("retry-game").value = "";
      if (unread) showStart();
    }
  });
}

function act(action) {
  $("sheet").close();
  return attempt("Solving…", async () => {
    const body = JSON.stringify({ ...action, version: shown.version });
    const before = shown;
    try {
      show(await ask(`puzzles/${shown.key}`, { method: "POST", body }));
    } catch (error) {
      show(before); // puts the fields back
      throw error;
    }
    if (action.do === "guess" && shown.version !== before.version) $("word").value = "";
    if (action.do === "hint") sayNewHints(before);
  });
}

function sayNewHints(before) {
  const old = before.lines.slice(0, before.hints).map((line) => line.spoken);
  const added = shown.lines.slice(0, shown.hints).filter((line) => !old.includes(line.spoken));
  if (added.length === 1) return say([added[0].text, added[0].detail].filter(Boolean).join(": "));
  say("The hint is in the list.");
  $("lines").children[shown.lines.indexOf(added[0])]?.scrollIntoView({ block: "center" });
}

const buttons = (offers) => offers.map(({ text, action }) => element("button", { onclick: () => act(action) }, text));

function showStart() {
  shown = null;
  history.replaceState(null, "", location.pathname);
  $("overrule").replaceChildren();
  $("puzzle").hidden = $("tools").hidden = true;
  $("start").hidden = false;
}

function show(page) {
  const focused = document.activeElement?.dataset.name;
  [shown, shownAt] = [page, Date.now()];
  history.replaceState(null, "", `#${page.key}`);
  $("start").hidden = true;
  $("puzzle").hidden = $("tools").hidden = false;
  $("title").textContent = page.title;
  $("headline").textContent = page.headline;
  showBoard();
  $("questions").replaceChildren(...page.questions.map(question));
  $("result").textContent = page.result;
  $("lines").replaceChildren(...page.lines.map(line));
  $("ranks").replaceChildren(...page.ranks.map(([name, needs]) => element("li", {}, `${name} `, element("b", {}, needs))));
  $("notes").replaceChildren(...page.notes.map((note) => element("p", {}, note)));
  $("game").value = page.game;
  $("fields").replaceChildren(...page.fields.map(field));
  $("details").open ||= page.wants_details;
  $("undo").disabled = !page.can_undo;
  $("reveal").textContent = page.hidden ? "Reveal…" : "Hide";
  $("save").href = `puzzles/${page.key}/picture.png`;
  $("overrule").replaceChildren(...buttons(page.overrule));
  $("hint").hidden = $("aim").hidden = !page.hidden;
  $("save").hidden = page.hidden;
  $("hint").textContent = page.next_hint || "Hint";
  $("hint").disabled = $("aim").disabled = !page.next_hint;
  say(page.verdict);
  [...document.querySelectorAll("[data-name]")].find((each) => each.dataset.name === focused)?.focus({ preventScroll: true });
}

// A name lets the focus come back to it when the page is drawn again.
function named(made, name) {
  made.dataset.name = name;
  return made;
}

function showBoard() {
  const { width, height, cells } = shown.board;
  $("board").style.setProperty("--shape", width / height);
  $("picture").src = `puzzles/${shown.key}/board.jpg?v=${shown.version}${dark.matches ? "&dark" : ""}`;
  $("cells").replaceChildren(...cells.map(cellButton));
}

function cellButton({ cell, box: [x, y, across, down], spoken, doubtful }) {
  const made = element("button", { className: doubtful ? "doubtful" : "", onclick: () => offerCell(cell) });
  const shares = { left: x - across / 2, top: y - down / 2, width: across, height: down };
  for (const [side, share] of Object.entries(shares)) made.style[side] = `${100 * share}%`;
  return named(labelled(made, spoken), `cell ${cell}`);
}

function question({ text, buttons: offers }) {
  return element("div", { className: "question" }, element("p", {}, text), ...buttons(offers));
}

function line({ text, detail, columns, spoken, colour, number, looks, pick, picked, buttons: offers }) {
  const parts = [text, ...(columns.length ? columns : [detail])].map((part) => element("span", {}, part));
  if (colour) {
    parts.unshift(element("i", {}, number ?? ""));
    parts[0].style.background = colour;
  }
  const className = ["line", ...looks, columns.length ? "columns" : ""].join(" ");
  const made = element(pick ? "button" : "div", { className }, ...parts);
  if (pick) Object.assign(named(labelled(made, spoken), `line ${spoken}`), { onclick: () => act(pick), ariaPressed: picked });
  return element("li", {}, made, element("div", { className: "row" }, ...buttons(offers)));
}

function field({ do: action, key, label, value, choices }) {
  const options = choices.map((choice) => element("option", {}, choice));
  const input = choices.length ? element("select", {}, ...options) : element("input", { autocomplete: "off" });
  Object.assign(input, { value, onchange: () => act({ do: action, key, text: input.value }) });
  return element("label", {}, label, named(input, `field ${key}`));
}

function offer(title, offers, cell = null) {
  tapped = cell;
  $("sheet-title").textContent = title;
  $("correct").hidden = !cell;
  $("tile").value = "";
  $("tile").placeholder = cell?.tile ? `Read as ${cell.tile}` : "Letter";
  $("choices").replaceChildren(...buttons(offers));
  $("sheet").showModal();
}

function offerCell(cell) {
  attempt("Looking…", async () => {
    show(await ask(`puzzles/${shown.key}?cell=${cell}`));
    if (shown.cell) offer(shown.cell.place, shown.cell.buttons, shown.cell);
  });
}

async function look() {
  if (!shown || busy || document.hidden || $("sheet").open) return;
  const seen = shown;
  const page = await ask(`puzzles/${seen.key}?seen=${seen.version}`).catch(() => null); // the next press will say why
  if (page && shown === seen && !busy) show(page);
}

function begin() {
  attempt("Loading…", async () => {
    about = await ask("about");
    const games = () => Object.entries(about.games).map(([value, title]) => element("option", { value }, title));
    $("game").replaceChildren(...games());
    $("retry-game").replaceChildren(element("option", { value: "" }, "Choose the game"), ...games());
    if (location.hash) show(await ask(`puzzles/${encodeURIComponent(location.hash.slice(1))}`));
  });
}

function onSubmit(id, action) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    if (action().text.trim()) act(action());
  };
}

for (const input of [$("file"), $("camera")]) {
  input.onchange = () => input.files.length && send(input.files[0]).finally(() => (input.value = ""));
}
$("choose").onclick = $("another").onclick = () => $("file").click();
$("photograph").onclick = () => $("camera").click();
$("retry-game").onchange = ({ target }) => target.value && send(unread, target.value);
$("game").onchange = ({ target }) => act({ do: "game", key: target.value });
$("undo").onclick = () => act({ do: "undo" });
$("aim").onclick = () => offer("A hint", shown.topics);
$("cancel").onclick = () => $("sheet").close();
$("hint").onclick = () => {
  const isUnread = shown.next_hint !== "Hint" && Date.now() - shownAt < DOUBLE_TAP_MS; // it now gives a word away
  if (!isUnread) act({ do: "hint" });
};
$("reveal").onclick = () => {
  if (shown.hidden) offer("Reveal the whole answer?", [{ text: "Reveal", action: { do: "reveal" } }]);
  else act({ do: "hide" });
};
onSubmit("found", () => ({ do: "guess", text: $("word").value }));
onSubmit("correct", () => ({ do: "correct", cells: [tapped.cell], text: $("tile").value }));
dark.onchange = () => shown && showBoard();
addEventListener("hashchange", begin);
setInterval(look, LOOK_MS);
begin();
