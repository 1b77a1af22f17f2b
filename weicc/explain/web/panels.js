// A panel shows items of some kinds. It can light them, scroll to them and walk over them.

const CHUNK = 30; // lines
const SMALLEST_SCALE = 0.85;
const OVERSCAN = 150; // pixels drawn beyond each edge of the view

function bodyOf(id) {
  return byId(id).querySelector(".body");
}

/** Where to scroll to, on one axis, so that start..end shows. What shows already stays put. */
function scrolled(position, size, start, end) {
  if (start >= position && end <= position + size) return position;
  return end - start > size ? start - 8 : (start + end - size) / 2;
}

function scrollToShow(body, first, last = first) {
  const origin = body.getBoundingClientRect().top - body.scrollTop;
  const [top, bottom] = [first.getBoundingClientRect().top, last.getBoundingClientRect().bottom];
  body.scrollTop = scrolled(
    body.scrollTop,
    body.clientHeight,
    top - origin - 20,
    bottom - origin + 20,
  );
}

function inChunks(rows) {
  const starts = range(0, Math.ceil(rows.length / CHUNK)).map((index) => index * CHUNK);
  return starts.map((start) => make("div", "chunk", ...rows.slice(start, start + CHUNK)));
}

class TextPanel {
  constructor(id, kind) {
    this.body = bodyOf(id);
    this.kind = kind;
    this.elements = []; // by position; a word that is continued over two lines has two
    this.lit = [];
  }

  /** Makes an element stand for an item. */
  enrol(element, position) {
    element.dataset.item = `${this.kind} ${position}`;
    (this.elements[position] ??= []).push(element);
    return element;
  }

  light(found, pointed) {
    for (const element of this.lit) element.classList.remove("lit", "pointed");
    this.lit = found[this.kind].flatMap((position) => this.elements[position] ?? []);
    for (const element of this.lit) {
      element.classList.add("lit");
      if (element.dataset.item === pointed) element.classList.add("pointed");
    }
  }

  reveal(item) {
    const shown = item ? this.elements[parseItem(item)[1]] : this.lit;
    if (shown?.length) scrollToShow(this.body, shown[0], shown.at(-1));
  }

  /** Left and right go to the next item. Up and down go to the next line that has any. */
  neighbour(position, key) {
    const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
    const lineOf = (at) => this.elements[at]?.[0].closest(".line");
    const toSkip = (key === "ArrowUp" || key === "ArrowDown") && lineOf(position);
    for (let at = position + step; at >= 0 && at < this.elements.length; at += step) {
      if (!this.elements[at] || (toSkip && lineOf(at) === toSkip)) continue;
      while (toSkip && lineOf(at - 1) === lineOf(at)) at -= 1;
      return at;
    }
    return position;
  }
}

/** Only the pieces in view are in the document, so a drawing of any size stays quick. */
class DrawingPanel {
  constructor(id, kinds, drawing) {
    this.body = bodyOf(id);
    this.kinds = kinds;
    this.kind = kinds[0];
    this.drawing = drawing;
    this.pieceOf = new Map(drawing.item.map((item, piece) => [item, piece]));
    this.lit = new Set();
    this.drawn = null; // the bounds of what is in the document
    this.svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    this.svg.setAttribute("class", "drawing");
    this.svg.setAttribute("viewBox", `0 0 ${drawing.width} ${drawing.height}`);
    this.svg.setAttribute("preserveAspectRatio", "none"); // Or a rounded height would shift it.
    this.body.append(this.svg);
    this.body.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.body);
  }

  fit() {
    const { width, height } = this.drawing;
    this.scale = clamp(this.body.clientWidth / (width || 1), SMALLEST_SCALE, 1);
    this.svg.setAttribute("width", Math.floor(width * this.scale));
    this.svg.setAttribute("height", Math.floor(height * this.scale));
  }

  draw() {
    this.fit();
    const { body, scale, drawn, drawing } = this;
    const [left, top] = [body.scrollLeft / scale, body.scrollTop / scale];
    const [right, bottom] = [left + body.clientWidth / scale, top + body.clientHeight / scale];
    this.svg.style.setProperty("--scrolled", `${top}px`);
    if (drawn && left >= drawn[0] && top >= drawn[1] && right <= drawn[2] && bottom <= drawn[3])
      return;
    const wanted = [left - OVERSCAN, top - OVERSCAN, right + OVERSCAN, bottom + OVERSCAN];
    const pieces = range(0, drawing.look.length).filter(
      (at) =>
        drawing.right[at] >= wanted[0] &&
        drawing.bottom[at] >= wanted[1] &&
        drawing.left[at] <= wanted[2] &&
        drawing.top[at] <= wanted[3],
    );
    const place = (at) => `translate(${drawing.left[at]} ${drawing.top[at]})`;
    const markup = (at) => `<g transform="${place(at)}">${drawing.looks[drawing.look[at]]}</g>`;
    this.svg.innerHTML = pieces.map(markup).join("");
    pieces.forEach((piece, index) => {
      if (drawing.item[piece])
        this.svg.children[index].firstChild.dataset.item = drawing.item[piece];
    });
    this.drawn = wanted;
    this.paint();
  }

  light(found, pointed) {
    this.lit = new Set(this.kinds.flatMap((kind) => found[kind].map((at) => `${kind} ${at}`)));
    this.pointed = pointed;
    this.paint();
  }

  paint() {
    for (const element of this.svg.querySelectorAll("[data-item]")) {
      element.classList.toggle("lit", this.lit.has(element.dataset.item));
      element.classList.toggle("pointed", element.dataset.item === this.pointed);
    }
  }

  /** Shows all that is lit if that fits, and else the first of it. */
  reveal(item) {
    this.fit();
    const all = item ? [item] : [...this.lit];
    const main = all.filter((each) => each.startsWith(this.kind));
    const pieces = (main.length ? main : all).map((each) => this.pieceOf.get(each));
    if (!pieces.length) return;
    const along = (position, size, starts, ends) => {
      let start = pieces.reduce((least, at) => Math.min(least, starts[at]), Infinity);
      let end = pieces.reduce((most, at) => Math.max(most, ends[at]), 0);
      if ((end - start) * this.scale > size) {
        start = starts[pieces[0]];
        end = starts === this.drawing.top ? start + size / this.scale - 60 : ends[pieces[0]];
      }
      return scrolled(position, size, start * this.scale - 8, end * this.scale + 8);
    };
    const { body, drawing } = this;
    body.scrollLeft = along(body.scrollLeft, body.clientWidth, drawing.left, drawing.right);
    body.scrollTop = along(body.scrollTop, body.clientHeight, drawing.top, drawing.bottom);
    this.draw();
  }

  neighbour(position, key) {
    const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
    return this.pieceOf.has(`${this.kind} ${position + step}`) ? position + step : position;
  }
}

/** Up is to the parent, down to the first child, and left and right along the same level. */
class TreePanel extends DrawingPanel {
  neighbour(node, key) {
    if (node === NONE) return 0;
    if (key === "ArrowUp") return nodes.parent[node] === NONE ? node : nodes.parent[node];
    if (key === "ArrowDown") return nodes.end[node] > node + 1 ? node + 1 : node;
    const levelOf = (at) => this.drawing.top[this.pieceOf.get(`node ${at}`)];
    const step = key === "ArrowLeft" ? -1 : 1;
    for (let at = node + step; at >= 0 && at < nodes.end.length; at += step) {
      if (levelOf(at) === levelOf(node)) return at;
    }
    return node;
  }
}
