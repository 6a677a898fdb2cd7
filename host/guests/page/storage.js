// What this browser remembers. It may refuse to store anything, and then it simply forgets.

const tokenKey = `parlor:${location.hash.slice(1)}`;
const mostTokens = 16;

/** @param {() => string | null | void} use */
export function withStorage(use) {
  try {
    return use() || "";
  } catch (refused) {
    return "";
  }
}

export const tabsToken = () => withStorage(() => sessionStorage.getItem(tokenKey));

/** Those of all its tabs, the latest first. Each proves that this browser has been that person before. */
export const browsersTokens = () => withStorage(() => localStorage.getItem(tokenKey)).split(" ").filter(Boolean);

/** @param {string} token */
export function rememberToken(token) {
  const all = [token, ...browsersTokens().filter((other) => other !== token)].slice(0, mostTokens);
  withStorage(() => sessionStorage.setItem(tokenKey, token));
  withStorage(() => localStorage.setItem(tokenKey, all.join(" ")));
}
