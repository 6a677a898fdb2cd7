// The host paints each piece once, and its picture may come before or after it is needed.

/** @type {Map<string, string>} */
const pictures = new Map();

const blank = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";

/** @param {Element} image An `img`, or SVG's `image`. @param {string} id */
export function showPicture(image, id) {
  image.setAttribute("data-picture", id);
  image.setAttribute(image instanceof HTMLImageElement ? "src" : "href", pictures.get(id) || blank);
}

/** @param {string} id @param {string} png */
export function addPicture(id, png) {
  pictures.set(id, `data:image/png;base64,${png}`);
  document.querySelectorAll(`[data-picture="${id}"]`).forEach((image) => showPicture(image, id));
}
