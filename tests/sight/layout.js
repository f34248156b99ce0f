/**
 * Runs in the page. Names whatever is of no size, clipped, out of its frame or overlapped. While a
 * dialog is open, only that is looked at.
 */
export function layoutFaults() {
  const PIECES = "table.board, img, svg, canvas, button, input, select, textarea, .button";
  const POPUPS = "dialog[open], .menu[open] > :not(summary)";
  /** In pixels. Borders and rounding take this much. */
  const SLACK = 2;

  const faults = new Set();
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const screen = new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);
  const style = (element) => getComputedStyle(element);
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const describe = (node) =>
    node instanceof Text
      ? JSON.stringify(node.data.trim().slice(0, 30))
      : [node.localName + (node.id && `#${node.id}`), ...node.classList].join(".");
  const report = (node, fault) => faults.add(`${describe(node)} ${fault}`);

  // A clip path hides what is only for screen readers.
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    ancestors(element).every((it) => style(it).clipPath === "none");
  const fitsAcross = (box, frame) =>
    box.left >= frame.left - SLACK && box.right <= frame.right + SLACK;
  const fitsDown = (box, frame) =>
    box.top >= frame.top - SLACK && box.bottom <= frame.bottom + SLACK;
  const isLayer = (element) =>
    element.matches(`${POPUPS}, #cover`) || ["fixed", "sticky"].includes(style(element).position);

  /** Each line of text, control, picture and board, with the elements around it. */
  function* pieces() {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      const around = ancestors(node.parentElement);
      if (node.parentElement.closest("svg, select, textarea")) continue;
      if (node instanceof Element && node.matches(PIECES) && isShown(node)) {
        yield { node, around, box: node.getBoundingClientRect() };
      } else if (node instanceof Text && node.data.trim() && isShown(node.parentElement)) {
        const range = document.createRange();
        range.selectNode(node);
        const lines = [...range.getClientRects()].filter((line) => line.width > 0);
        // A font's box is higher than its letters.
        for (const { x, y, width, height } of lines.length ? lines : [new DOMRect()]) {
          yield { node, around, box: new DOMRect(x, y + height / 4, width, height / 2) };
        }
      }
    }
  }

  /** Checks a piece against each element that clips it or draws a frame around it. */
  function checkFrames({ node, around, box }) {
    let scrolls = false;
    if (node instanceof Element && style(node).position === "fixed") around = [];
    for (const element of around.filter((it) => !it.matches("html, body"))) {
      const [its, frame] = [style(element), element.getBoundingClientRect()];
      // An ellipsis shows that text was cut on purpose.
      if (its.textOverflow === "ellipsis" || its.webkitLineClamp !== "none") return false;
      scrolls ||= ["auto", "scroll"].includes(its.overflowY);
      const clips = its.overflowX !== "visible";
      const isFrame =
        its.borderBottomStyle !== "none" || its.backgroundColor !== "rgba(0, 0, 0, 0)";
      const fits = fitsAcross(box, frame) && (scrolls || fitsDown(box, frame));
      if ((clips || isFrame) && its.display !== "inline" && !fits) {
        report(node, `${clips ? "is clipped by" : "is out of"} ${describe(element)}`);
      }
      if (!fitsDown(box, frame) && scrolls) return false;
      if (element.matches(POPUPS) || its.position === "fixed") break;
    }
    const canScroll = style(document.documentElement).overflowY === "visible";
    const fits = canScroll ? box.top + scrollY >= -SLACK : fitsDown(box, screen);
    if (!fits || !fitsAcross(box, screen)) report(node, "is off the screen");
    return true;
  }

  function checkOverlap(one, other) {
    if (one.layer !== other.layer || one.node === other.node) return;
    if (one.node.contains(other.node) || other.node.contains(one.node)) return;
    const [a, b] = [one.box, other.box];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (across > SLACK && down > SLACK) report(one.node, `overlaps ${describe(other.node)}`);
  }

  function checkPopup(popup) {
    const box = popup.getBoundingClientRect();
    if (!fitsAcross(box, screen) || !fitsDown(box, screen)) report(popup, "opens off the screen");
    for (const [x, y] of [0.1, 0.5, 0.9].map((it) => [it * box.width, it * box.height])) {
      const top = document.elementFromPoint(box.x + x, box.y + y);
      if (top && !popup.contains(top)) report(popup, `lies under ${describe(top)}`);
    }
  }

  const seen = [];
  for (const piece of pieces()) {
    const { node, around, box } = piece;
    if (box.width < 1 || box.height < 1) report(node, "has no size");
    if (node instanceof HTMLImageElement && !node.naturalWidth) report(node, "did not load");
    // Hints, rules, marks and handles are drawn over boards and photos on purpose.
    const isOverlay = node.matches?.(".ring, #picture *, .photo > svg, .frame > .figures");
    if (isOverlay || !checkFrames(piece)) continue;
    piece.layer = [...(node instanceof Element ? [node] : []), ...around].find(isLayer);
    for (const other of seen) checkOverlap(piece, other);
    seen.push(piece);
  }
  for (const popup of document.querySelectorAll(POPUPS)) checkPopup(popup);
  if (document.documentElement.scrollWidth > screen.width) faults.add("the page scrolls sideways");
  return [...faults];
}
