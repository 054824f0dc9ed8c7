// What the desk's scripts share: its elements, its words, and its requests.
export const find = (name) => document.querySelector(`[data-${name}]`);
export const findAll = (name) => [...document.querySelectorAll(`[data-${name}]`)];
export const words = Object.fromEntries(
  findAll("word").map((each) => [each.dataset.word, each.textContent.trim()]),
);

export const asFile = (text) => new File([text], "draft.yaml", { type: "application/yaml" });

// Both of these throw an error whose message is for the author.
export async function get(address) {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw new Error(words.offline);
  return response.text();
}

export async function post(address, file, fields = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ ...fields, file })) body.set(name, value);
  const headers = {
    "X-CSRFToken": find("play").elements.csrfmiddlewaretoken.value,
    "X-Language": document.documentElement.lang,
  };
  const answer = await fetch(address, { method: "POST", body, headers })
    .then((response) => response.json())
    .catch(() => ({ reason: words.offline }));
  if (answer.reason) throw new Error(answer.reason);
  return answer;
}

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function showTab(name) {
  document.querySelector(".desk").dataset.showing = name;
  find("side").scrollTop = 0;
  for (const tab of findAll("tab")) tab.setAttribute("aria-pressed", tab.dataset.tab === name);
}

// A wide screen has no tab for the editor, which is always in view.
export const isNarrow = () => find("tab='write'").offsetParent !== null;
