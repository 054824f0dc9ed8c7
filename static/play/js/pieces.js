// A socket is sent each piece of markup once, and after that only its number. See sockets/pieces.py.

/** For a new socket: a function that gives each of its frames its HTML back. */
export function unpacker() {
  let kept = [];
  function expand(each) {
    if (Array.isArray(each)) return kept.slice(each[0], each[0] + each[1]).join("");
    if (typeof each === "number") return kept[each];
    kept.push(each);
    return each;
  }
  return (frame) => {
    if (frame.forget) kept = [];
    for (const key of ["html", "lines", "log"]) {
      if (Array.isArray(frame[key])) frame[key] = frame[key].map(expand).join("");
    }
    return frame;
  };
}
