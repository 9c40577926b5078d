// This module runs in the page. Each check takes a stop's element, and returns what is wrong with it, a line each.
const FOCUSABLE = "button, input, select, textarea, summary, a[href], [tabindex]";
const LEAST_CONTRAST = 4.5;

const named = (element) => element.cloneNode().outerHTML.slice(0, 140);
const frameOf = (root) => root.querySelector(".window-content") ?? root;
/** A user's own prose, and its editor, are Foundry's. */
const shown = (root, selector) =>
  [...frameOf(root).querySelectorAll(`:is(${selector}):not(.holmes-prose *)`)].filter((each) => each.checkVisibility());

/** Calls `look` while a stylesheet is in force. */
async function under(css, look) {
  const sheet = Object.assign(document.createElement("style"), { textContent: css });
  document.head.append(sheet);
  try {
    return await look();
  } finally {
    sheet.remove();
  }
}

/** Returns all that can be read or heard. */
function textsOf(root) {
  const SPOKEN = ["aria-label", "aria-description", "placeholder", "title", "alt", "label", "data-tooltip-text"];
  const ours = worded(root);
  return [
    ...textNodes(ours).map(({ data }) => data),
    // Foundry translates this one as it shows it.
    ...ours.flatMap(({ dataset }) => (dataset.tooltip ? game.i18n.localize(dataset.tooltip) : [])),
    ...[...ours, ...root.querySelectorAll("textarea")].flatMap((element) =>
      SPOKEN.flatMap((name) => element.getAttribute(name) ?? []),
    ),
  ];
}

/** Foundry labels the window's own buttons, a user writes the prose, and code is the same in every language. */
const worded = (root) => [
  root,
  ...root.querySelectorAll(":not(.window-header > :not(.window-title), .holmes-prose *, textarea, code)"),
];
const textNodes = (elements) =>
  elements.flatMap(({ childNodes }) =>
    [...childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
  );

function overflow(root) {
  const range = new Range();
  const overflows = (node) => {
    const box = node.parentElement.closest("button, th, td, .holmes-box, .holmes-page, .holmes-card, .window-content");
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    if (!box || text.width === 0 || getComputedStyle(node.parentElement).clipPath !== "none") return false;
    const { left, right } = box.getBoundingClientRect();
    return text.left < left - 1 || text.right > right + 1;
  };
  return textNodes(worded(root))
    .filter(overflows)
    .map(({ data, parentElement }) => `${data.trim()} runs out of its box in ${named(parentElement)}`);
}

function isInside(element, { left, top, right, bottom }) {
  const box = element.getBoundingClientRect();
  return box.left >= left - 1 && box.top >= top - 1 && box.right <= right + 1 && box.bottom <= bottom + 1;
}

/** A window is wholly on the screen, with its main buttons in view, and what does not fit in it scrolls. */
function fit(root) {
  if (!root.matches(".application")) return [];
  const frame = frameOf(root);
  const isCutOff = frame.scrollHeight > frame.clientHeight + 1 && getComputedStyle(frame).overflowY === "hidden";
  const outOfView = (button) => !isInside(button, frame.getBoundingClientRect());
  return [
    ...(isInside(root, new DOMRect(0, 0, innerWidth, innerHeight)) ? [] : ["the window is partly off the screen"]),
    ...(isCutOff ? ["the window's foot is cut off"] : []),
    ...shown(root, ".holmes-main, .form-footer button")
      .filter(outOfView)
      .map((button) => `${named(button)} is out of view`),
  ];
}

/** Returns the nearest element round a control that moves it as it scrolls. */
function scrollerOf({ parentElement: parent }) {
  if (!parent) return null;
  const { overflowY, position } = getComputedStyle(parent);
  return overflowY === "auto" || position === "sticky" ? parent : scrollerOf(parent);
}

/** Whatever takes a click is a control that Tab reaches, in the order of reading, and shows when it has the focus. */
function keyboard(root) {
  const controls = shown(root, FOCUSABLE).filter((control) => !control.matches(":disabled"));
  const hasTwin = ({ dataset, parentElement }) =>
    parentElement.matches("button") || parentElement.querySelector(`button[data-action="${dataset.action}"]`);
  const mouseOnly = shown(root, "[data-action], [data-roll], a").filter(
    (each) => !each.matches(FOCUSABLE) && !hasTwin(each),
  );
  const goesBack = (control, index) => {
    if (index === 0) return false;
    const [last, next] = [controls[index - 1], control].map((each) => each.getBoundingClientRect());
    const isBefore =
      next.bottom <= last.top + 1 ? next.left < last.right : next.top < last.bottom && next.right <= last.left;
    return isBefore && scrollerOf(control) === scrollerOf(controls[index - 1]);
  };
  const hidesFocus = (control) => {
    control.blur();
    control.focus({ preventScroll: true, focusVisible: true });
    const { outlineStyle, outlineWidth } = getComputedStyle(control);
    const isRinged = control.matches(":focus") && outlineStyle !== "none" && parseFloat(outlineWidth) > 0;
    control.blur();
    return !isRinged;
  };
  // Controls of one kind in one place are styled alike.
  const kinds = new Map(
    controls.map((each) => [[each.tagName, each.type, each.className, each.parentElement.className].join(), each]),
  );
  return [
    ...[...mouseOnly, ...controls.filter(({ tabIndex }) => tabIndex < 0)].map(
      (each) => `${named(each)} is not reached by Tab`,
    ),
    ...controls
      .filter((each, index) => each.tabIndex > 0 || goesBack(each, index))
      .map((each) => `${named(each)} is out of order`),
    ...[...kinds.values()].filter(hidesFocus).map((each) => `${named(each)} does not show the focus`),
  ];
}

function icons(root) {
  const isExplained = (button) => button.ariaLabel && button.matches("[data-tooltip], [data-tooltip-text]");
  return shown(root, "button")
    .filter((button) => !/[\p{L}\p{N}]/u.test(button.textContent) && !isExplained(button))
    .map((button) => `${named(button)} needs a name and a tooltip`);
}

function markup(root) {
  globalThis.showTooltips(root);
  const found = [...globalThis.made];
  globalThis.made.clear();
  return found;
}

function luminance(colour) {
  const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.match(/[\d.]+/g).map((part) => linear(part / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function ground(element) {
  const { backgroundColor } = getComputedStyle(element);
  return backgroundColor.startsWith("rgba") ? ground(element.parentElement) : backgroundColor;
}

/** Calls `look` with the stop in each theme. Only the stop is restyled, which is much quicker than the page. */
async function inBothThemes(root, look) {
  const [{ className }, faults] = [root, []];
  for (const theme of ["theme-light", "theme-dark"]) {
    root.className = `${className} ${theme}`;
    faults.push(...(await look(theme)).map((fault) => `${fault} in ${theme}`));
  }
  root.className = className;
  return faults;
}

/** The unhelpful stylesheet moves and recolours nothing, and no text is too faint under it in either theme. */
async function stylesheet(root, { unhelpful }) {
  const [frame, ours] = [frameOf(root), shown(root, "*")];
  if (ours.length === 0) return ["nothing is drawn"];
  // A user's own prose is Foundry's to style, so it is held at its size.
  const prose = [...frame.querySelectorAll(".holmes-prose")];
  for (const box of prose) box.style.cssText = `flex: none; overflow: hidden; height: ${box.offsetHeight}px`;
  const looks = () => {
    const origin = frame.getBoundingClientRect();
    return ours.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { color, backgroundColor, font, textShadow } = getComputedStyle(element);
      const figures = [x - origin.x, y - origin.y, width, height].map((figure) => figure.toFixed(1));
      return [...figures, color, backgroundColor, font, textShadow].join(" ");
    });
  };
  const texts = ours.filter(({ childNodes, value }) => value || [...childNodes].some((node) => node.nodeValue?.trim()));
  const isFaint = (element) => {
    const [a, b] = [getComputedStyle(element).color, ground(element)].map((colour) => luminance(colour) + 0.05);
    return Math.max(a / b, b / a) < LEAST_CONTRAST;
  };
  const before = looks();
  const faults = await under(unhelpful, async () => [
    ...looks().flatMap((look, index) =>
      look === before[index] ? [] : `${named(ours[index])} went from ${before[index]} to ${look}`,
    ),
    ...(await inBothThemes(root, () => texts.filter(isFaint).map((element) => `${named(element)} is faint`))),
  ]);
  for (const box of prose) box.style.cssText = "";
  return faults.slice(0, 3);
}

const shapesSeen = new Set();

/** Says whether a stop has an element unlike any seen before, by its tag and its attributes and those of all round it. */
function hasNewShape(root) {
  const { size } = shapesSeen;
  const STATES =
    /^(class|role|type|style|tabindex|aria-(pressed|disabled|hidden)|data-(state|outcome|verdict|ring|stage))$/;
  const walk = (element, path) => {
    const marks = [...element.attributes].map(({ name, value }) =>
      STATES.test(name) ? `${name}=${value}` : name + Boolean(value.trim()),
    );
    const shape = `${path} ${element.tagName} ${marks.join()} ${Boolean(element.textContent.trim())}`;
    shapesSeen.add(shape);
    for (const child of element.children) walk(child, shape);
  };
  walk(root, "");
  return shapesSeen.size > size;
}

/** axe-core is slow, so a stop that is built wholly of what it has already passed is not put to it again. */
async function axe(root, { inPlainView, colourRules, isFoundrys }) {
  if (!hasNewShape(root)) return [];
  const run = async (options) => {
    const { violations } = await globalThis.axe.run(frameOf(root), {
      resultTypes: ["violations"],
      selectors: false,
      ...options,
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${html.slice(0, 140)} fails ${id}`));
  };
  const colourless = { rules: Object.fromEntries(colourRules.map((id) => [id, { enabled: false }])) };
  return under(inPlainView, async () => [
    ...(await run(colourless)),
    ...(isFoundrys ? [] : await inBothThemes(root, () => run({ runOnly: colourRules }))),
  ]);
}

/** Makes every check at a stop. Foundry's own furniture is spared those that judge our stylesheet. */
export async function inspect(root, terms) {
  root.scrollIntoView({ block: "nearest" });
  const checks = { markup, overflow, icons, axe, ...(!terms.isFoundrys && { fit, keyboard, stylesheet }) };
  const faults = [];
  for (const [check, find] of Object.entries(checks)) {
    faults.push(...(await find(root, terms)).map((fault) => `${check}: ${fault}`));
  }
  return {
    faults,
    texts: [...new Set(textsOf(root))].join("\0"),
    showsMarkup: root.innerHTML.includes("u class=made"),
    // What a card has made is gone once it is undone.
    names: [...game.actors, ...canvas.scene.regions].map(({ name }) => name).join("\0"),
  };
}
