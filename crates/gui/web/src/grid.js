// The board as a grid for a screen reader, which walks it by keys or explores it by touch.

import { find, place } from "./elements.js";

export const grid = find("#grid");

/** The row and column of a cell's element, from 0. @param {Element} cell */
export const cellOf = (cell) => cell.id.split("-").slice(1).map(Number);

/**
 * Gives `parent` one child for each of `items`. They are kept, so that the reader keeps its place.
 * @template T
 * @param {Element} parent @param {string} role @param {number} first @param {T[]} items
 * @param {(child: HTMLElement, item: T, at: number) => void} fill
 */
function list(parent, role, first, items, fill) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, index) => {
    const child = /** @type {HTMLElement} */ (
      parent.children[index] ?? parent.appendChild(document.createElement("div"))
    );
    child.setAttribute("role", role);
    child.setAttribute(role === "row" ? "aria-rowindex" : "aria-colindex", `${first + index + 1}`);
    child.style.setProperty("--at", `${first + index}`);
    fill(child, item, first + index);
  });
}

/** @param {BoardPlace | null} board */
export function lay(board) {
  grid.hidden = !board;
  if (!board) return;
  const { name, area, seen, cursor } = board;
  grid.setAttribute("aria-label", name);
  place(grid, area);
  const [left, top] = [seen[0] - area[0], seen[1] - area[1]];
  const insets = [top, area[2] - left - seen[2], area[3] - top - seen[3], left];
  grid.style.clipPath = `inset(${insets.join("px ")}px)`;
  const active = cursor && document.getElementById(`cell-${cursor.join("-")}`);
  if (active) grid.setAttribute("aria-activedescendant", active.id);
  else grid.removeAttribute("aria-activedescendant");
}

/** @satisfies {Services} */
export const services = {
  /** @param {Grid} call */
  grid({ size, first, rows }) {
    grid.setAttribute("aria-rowcount", `${size[0]}`);
    grid.setAttribute("aria-colcount", `${size[1]}`);
    grid.style.setProperty("--rows", `${size[0]}`);
    grid.style.setProperty("--columns", `${size[1]}`);
    list(grid, "row", first[0], rows, (line, names, row) =>
      list(line, "gridcell", first[1], names, (cell, name, column) => {
        cell.id = `cell-${row}-${column}`;
        if (cell.getAttribute("aria-label") !== name) cell.setAttribute("aria-label", name);
      }),
    );
  },
};
